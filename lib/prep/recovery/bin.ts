import { created, reversed, type Change } from '../change';
import type { PrepRecord, RecordKind } from '../records';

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

/** Each of these takes other records with it, those that follow it here among them. */
const OWNERS: RecordKind[] = ['session', 'site', 'level', 'section', 'room'];

export function ownersFirst(records: readonly PrepRecord[]): PrepRecord[] {
  const rankOf = ({ kind }: PrepRecord): number =>
    OWNERS.includes(kind) ? OWNERS.indexOf(kind) : OWNERS.length;
  return records.toSorted((one, other) => rankOf(one) - rankOf(other));
}

/**
 * The records come back, and their places on the pages are merged with any edits since. The server
 * does the same for a page or a room that is itself in the bin.
 */
export function restoring(
  { records, fallout }: OpenedBinEntry,
  isPresent: (id: string) => boolean,
): Change[] {
  return [...records.map(created), ...fallout.filter(({ id }) => isPresent(id)).map(reversed)];
}
