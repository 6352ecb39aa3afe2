import { parseOnce } from '@/lib/engine/parse-once';
import { findRecord, recordsOfKind, type PrepIndex } from '@/lib/prep/records';
import { bookRecordSchema } from '@/lib/prep/records/book';
import { bookBodySchema, type Book } from './book';
import { OUR_BOOK_IDS, ourBook } from './our-books';

export const readBook: (record: unknown) => Book = parseOnce(
  bookRecordSchema.extend({ body: bookBodySchema }).transform(({ id, name, body }): Book => {
    const number = OUR_BOOK_IDS.indexOf(id) + 1;
    return { ...body, id, name, number: number || null, origin: number ? 'edited' : 'own' };
  }),
);

/** The campaign's own copy if it has one, and otherwise ours. */
export function findBook(prep: PrepIndex, id: string): Book | undefined {
  const record = findRecord(prep, 'book', id);
  return record ? readBook(record) : ourBook(id);
}

/** The guide's ten in order, and then the GM's own by name. */
export function atlasOf(prep: PrepIndex): Book[] {
  const own = recordsOfKind(prep, 'book')
    .map(readBook)
    .filter(({ origin }) => origin === 'own')
    .toSorted((a, b) => a.name.localeCompare(b.name));
  return [...OUR_BOOK_IDS.flatMap((id) => findBook(prep, id) ?? []), ...own];
}
