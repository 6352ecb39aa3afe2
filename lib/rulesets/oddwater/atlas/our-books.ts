import forsakenWoods from '@/content/oddwater/books/the-forsaken-woods.json';
import heartOfForest from '@/content/oddwater/books/the-heart-of-the-forest.json';
import lostDungeons from '@/content/oddwater/books/the-lost-dungeons.json';
import burningCity from '@/content/oddwater/books/the-burning-city.json';
import blackTundra from '@/content/oddwater/books/black-tundra.json';
import boglands from '@/content/oddwater/books/boglands.json';
import troubleInMeadows from '@/content/oddwater/books/trouble-in-the-meadows.json';
import titanForge from '@/content/oddwater/books/the-titan-forge.json';
import harvestOfMoonStare from '@/content/oddwater/books/harvest-of-the-moon-stare.json';
import floatingCitadel from '@/content/oddwater/books/the-floating-citadel.json';
import { bookBodySchema, type Book } from './book';

/** In the guide's order. */
const WRITTEN: readonly { id: string; name: string }[] = [
  forsakenWoods,
  heartOfForest,
  lostDungeons,
  burningCity,
  blackTundra,
  boglands,
  troubleInMeadows,
  titanForge,
  harvestOfMoonStare,
  floatingCitadel,
];

export const OUR_BOOK_IDS: readonly string[] = WRITTEN.map(({ id }) => id);

const read = new Map<string, Book>();

/** Each is parsed when it is first asked for, so that a page with no atlas pays nothing for it. */
export function ourBook(id: string): Book | undefined {
  const place = OUR_BOOK_IDS.indexOf(id);
  const written = WRITTEN[place];
  if (!written) return undefined;
  const book = read.get(id) ?? {
    ...bookBodySchema.parse(written),
    id,
    name: written.name,
    number: place + 1,
    origin: 'ours',
  };
  read.set(id, book);
  return book;
}
