import { counted, formatNumber, listOf } from '@/lib/engine/words';
import type { Piece } from '@/lib/formats/import/plan';

interface KindWords {
  title: string;
  one: string;
  many: string;
  /** The page that lists them, from the campaign's own address. */
  path: string;
}

/** In the order shown: the few that matter most come before a library of thousands. */
export const KINDS: Record<Piece['kind'], KindWords> = {
  page: {
    title: 'Adventures and notes',
    one: 'note',
    many: 'notes',
    path: '/sessions',
  },
  site: { title: 'Dungeons', one: 'dungeon', many: 'dungeons', path: '/places' },
  hero: { title: 'Heroes', one: 'hero', many: 'heroes', path: '/party' },
  table: { title: 'Random tables', one: 'table', many: 'tables', path: '/tables' },
  creature: { title: 'Creatures', one: 'creature', many: 'creatures', path: '/bestiary' },
};

export function byKind(pieces: readonly Piece[]): [KindWords, Piece[]][] {
  return Object.entries(KINDS)
    .map(([kind, words]): [KindWords, Piece[]] => [
      words,
      pieces.filter((piece) => piece.kind === kind),
    ])
    .filter(([, ofKind]) => ofKind.length > 0);
}

export function isAdventure({ records }: Piece): boolean {
  return records[0]?.kind === 'session';
}

/** "1 adventure, 1 dungeon and 3,000 creatures". */
export function tally(pieces: readonly Piece[]): string {
  const adventures = pieces.filter(isAdventure).length;
  const others = byKind(pieces.filter((piece) => !isAdventure(piece))).map(
    ([{ one, many }, { length }]) => `${formatNumber(length)} ${length === 1 ? one : many}`,
  );
  return listOf(adventures > 0 ? [counted(adventures, 'adventure'), ...others] : others);
}
