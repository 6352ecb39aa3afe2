import type { Table } from '@/lib/engine/actors';
import type { PrepIndex } from '@/lib/prep/records';
import { findBook } from '../atlas/atlas';
import { locationIn, type Book } from '../atlas/book';
import type { Location } from '../atlas/location';
import { runUnderWay } from '../company';
import type { Run } from './run';

/** A run, read against its book as the book now stands. */
export interface Expedition {
  book: Book;
  run: Run;
  here: Location;
}

/** If the Company's place has been cut from the book, it is at the latest that remains. */
export function placeOf(book: Book, { place, visits }: Run): Location | undefined {
  const been = [place, ...visits.toReversed()];
  return been.flatMap(({ location }) => locationIn(book, location) ?? [])[0] ?? book.locations[0];
}

/** Undefined if the book has no location left. */
export function expeditionIn(book: Book, run: Run): Expedition | undefined {
  const here = placeOf(book, run);
  return here && { book, run, here };
}

/** Undefined in Town, and when the book that the Company is in has been deleted or emptied. */
export function expeditionOf(table: Table, prep: PrepIndex): Expedition | undefined {
  const run = runUnderWay(table);
  const book = run && findBook(prep, run.id);
  return book && expeditionIn(book, run);
}
