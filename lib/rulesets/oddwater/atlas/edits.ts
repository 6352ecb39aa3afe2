import { produce } from 'immer';
import { isSame, type Change } from '@/lib/prep/change';
import { bookRecordSchema, type BookRecord } from '@/lib/prep/records/book';
import { bookBodySchema, locationIn, type Book, type BookBody } from './book';
import type { Interaction } from './interaction';
import type { Location } from './location';

/** It is handed a draft of the book, which it changes in place. */
export type Edit = (book: Book) => void;

/** Well inside what one request can carry. Each of ours is a few dozen kB. */
const MAX_BOOK_BYTES = 4_000_000;

const wholeSchema = bookRecordSchema.extend({ body: bookBodySchema });

/** The record that would hold it. Its number and origin are only worked out as it is read. */
export function recordOfBook({ id, name, number, origin, ...body }: Book): BookRecord {
  return { kind: 'book', id, name, body };
}

function bytesOf(record: BookRecord): number {
  return new TextEncoder().encode(JSON.stringify(record)).length;
}

type Outcome = { changes: Change[]; problem?: never } | { changes?: never; problem: string };

/**
 * What an edit comes to. `stored` is the campaign's record of the book, and null for one of ours,
 * which is then copied under its own id, unless the edit changes nothing.
 */
export function editBook(book: Book, stored: BookRecord | null, edit: Edit): Outcome {
  const from = recordOfBook(book);
  const edited = recordOfBook(produce(book, (draft) => void edit(draft)));
  const { data: after, error } = wholeSchema.safeParse(edited);
  if (!after) return { problem: error.issues[0]?.message ?? 'That cannot be saved.' };
  if (isSame(after, from)) return { changes: [] };
  if (bytesOf(after) > MAX_BOOK_BYTES && bytesOf(after) > bytesOf(from)) {
    return { problem: 'A book can hold 4 MB at most. Carry the story on in a second book.' };
  }
  const change = { id: book.id, before: stored, after };
  return { changes: [isSame(stored, from) ? change : { ...change, from }] };
}

export function copyOfBook(book: Book, id: string): BookRecord {
  return recordOfBook({ ...book, id, name: `${book.name.slice(0, 190)} (copy)` });
}

/** An edit of one location. It does nothing if that is gone. */
export function at(id: string, edit: (location: Location, book: BookBody) => void): Edit {
  return (book) => {
    const location = locationIn(book, id);
    if (location) edit(location, book);
  };
}

/** It takes the place of the one with its id, or else goes last. */
export function putIn<Part extends { id: string }>(list: Part[], part: Part): void {
  const place = list.findIndex(({ id }) => id === part.id);
  list[place === -1 ? list.length : place] = part;
}

export function takeOut(list: { id: string }[], id: string): void {
  const place = list.findIndex((each) => each.id === id);
  if (place !== -1) list.splice(place, 1);
}

export function moveIn(list: { id: string }[], id: string, step: -1 | 1): void {
  const place = list.findIndex((each) => each.id === id);
  if (list[place] && list[place + step]) list.splice(place + step, 0, ...list.splice(place, 1));
}

/** A new one goes before the travel that closes the list, since that is played last. */
export function putInteraction({ interactions }: Location, interaction: Interaction): void {
  const isNew = interactions.every(({ id }) => id !== interaction.id);
  if (isNew && interactions.at(-1)?.kind === 'travel') interactions.splice(-1, 0, interaction);
  else putIn(interactions, interaction);
}

/** Nothing is left waiting for it, or arriving at it. */
export function removeInteraction(book: BookBody, location: Location, id: string): void {
  takeOut(location.interactions, id);
  for (const other of location.interactions) {
    other.after = other.after.filter((earlier) => earlier !== id);
  }
  for (const passage of book.locations.flatMap(({ interactions }) => interactions)) {
    if (passage.to === location.id && passage.otherEnd === id) passage.otherEnd = null;
  }
}
