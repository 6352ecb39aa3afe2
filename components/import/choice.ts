import type { Piece } from '@/lib/formats/import/plan';

export const VIEWS = {
  all: { name: 'Everything', has: (): boolean => true },
  new: { name: 'New', has: ({ standing }: Piece): boolean => standing === 'new' },
  different: {
    name: 'Differs from yours',
    has: ({ standing }: Piece): boolean => standing === 'different',
  },
  same: { name: 'Already here', has: ({ standing }: Piece): boolean => standing === 'same' },
  warned: { name: 'With warnings', has: ({ warnings }: Piece): boolean => warnings.length > 0 },
};

export type View = keyof typeof VIEWS;

export function piecesFound(pieces: readonly Piece[], view: View, search: string): Piece[] {
  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  return pieces.filter(VIEWS[view].has).filter(({ name, gist, file }) => {
    const text = `${name} ${gist} ${file}`.toLowerCase();
    return words.every((word) => text.includes(word));
  });
}

/** Half a stat block looks whole at the table, until its missing attack is wanted. */
export function isCutShort({ kind, warnings }: Piece): boolean {
  return kind === 'creature' && warnings.some(({ message }) => /\bcut short\b/.test(message));
}

/** Nothing of the GM's is replaced, and no part of a creature taken for the whole, unless they ask. */
export function tickedAtFirst(pieces: readonly Piece[]): ReadonlySet<string> {
  const whole = pieces.filter((piece) => VIEWS.new.has(piece) && !isCutShort(piece));
  return new Set(whole.map(({ key }) => key));
}

/** What a whole group's box ticks. It replaces only where there is nothing else for it to mean. */
export function tickedTogether(pieces: readonly Piece[]): Piece[] {
  const fresh = pieces.filter(VIEWS.new.has);
  return fresh.length > 0 ? fresh : pieces.filter(VIEWS.different.has);
}

export function withTicks(
  ticked: ReadonlySet<string>,
  pieces: readonly Piece[],
  isTicked: boolean,
): ReadonlySet<string> {
  const next = new Set(ticked);
  for (const { key } of pieces) {
    if (isTicked) next.add(key);
    else next.delete(key);
  }
  return next;
}
