import { created, reversed, type Change } from './change';
import type { PrepRecord } from './records';

/** What one press deleted. */
export interface BinEntry {
  /** The save that deleted it, which also names the entry. */
  revision: number;
  deletedAt: number;
  /** The one that the GM meant comes first: a session before its pages. */
  records: PrepRecord[];
}

export interface OpenedBinEntry extends BinEntry {
  /** What else that press changed, such as the page that a scene stood on. */
  fallout: Change[];
}

/** The records come back, and their places on the pages are merged with any edits since. */
export function restoring(
  { records, fallout }: OpenedBinEntry,
  isPresent: (id: string) => boolean,
): Change[] {
  return [...records.map(created), ...fallout.filter(({ id }) => isPresent(id)).map(reversed)];
}
