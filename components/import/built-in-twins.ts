import { keyOfName, type ImportTarget } from '@/lib/formats/import/landing';
import type { Piece } from '@/lib/formats/import/plan';
import type { PrepRecord } from '@/lib/prep/records';

/** From the id of a new creature to that of the built-in one which has its name. */
export type Twins = ReadonlyMap<string, string>;

export function twinsOf(pieces: readonly Piece[], library: ImportTarget['library']): Twins {
  const builtIn = new Map(library.map(({ id, name }) => [keyOfName(name), id]));
  const twins = new Map<string, string>();
  for (const { kind, name, standing, records } of pieces) {
    const twin = builtIn.get(keyOfName(name));
    if (kind === 'creature' && standing === 'new' && records[0] && twin) {
      twins.set(records[0].id, twin);
    }
  }
  return twins;
}

/** Rows and rosters can take another creature. A page's text is the GM's, and is left as it is. */
export function takesTwins({ kind }: Piece): boolean {
  return kind === 'table' || kind === 'site';
}

/** What was ticked, as it would have been read had the unticked creatures never been dropped. */
export function withTwins(chosen: readonly Piece[], twins: Twins): Piece[] {
  const swaps = new Map(twins);
  for (const { records } of chosen) swaps.delete(records[0]?.id ?? '');

  function swap(key: string, value: unknown): unknown {
    return key === 'creatureId' && typeof value === 'string' ? (swaps.get(value) ?? value) : value;
  }

  return chosen.map((piece) => {
    if (swaps.size === 0 || !takesTwins(piece)) return piece;
    return { ...piece, records: JSON.parse(JSON.stringify(piece.records), swap) as PrepRecord[] };
  });
}
