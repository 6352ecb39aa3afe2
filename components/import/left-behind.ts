import { formatNumber, listOf } from '@/lib/engine/words';
import type { Piece } from '@/lib/formats/import/plan';
import { takesTwins, type Twins } from './built-in-twins';

/** For each piece that names new ones of the same import, those that it names. */
export type Needs = ReadonlyMap<Piece, readonly Piece[]>;

/** What is not ticked and has no stand-in, and the ticked pieces that name it. */
export interface LeftBehind {
  missing: Piece[];
  naming: Piece[];
}

const MOST_NAMED = 3;

export function needsOf(pieces: readonly Piece[]): Needs {
  const fresh = pieces.filter(({ standing }) => standing === 'new');
  const byId = new Map(fresh.map((piece) => [piece.records[0]?.id, piece]));
  const needs = new Map<Piece, Piece[]>();
  // A stat block names nothing, and there may be thousands of them.
  for (const piece of pieces.filter(({ kind }) => kind !== 'creature')) {
    // An id may be a field or a link in some text. Either way it is a word of the JSON.
    const words = new Set(JSON.stringify(piece.records).match(/\w+/g));
    for (const { id } of piece.records) words.delete(id);
    const named = [...words].flatMap((word) => byId.get(word) ?? []);
    if (named.length > 0) needs.set(piece, named);
  }
  return needs;
}

export function leftBehind(needs: Needs, ticked: ReadonlySet<string>, twins: Twins): LeftBehind {
  const missing = new Set<Piece>();
  const naming: Piece[] = [];
  for (const [piece, named] of needs) {
    const hasTwin = ({ records }: Piece): boolean =>
      takesTwins(piece) && twins.has(records[0]?.id ?? '');
    const unticked = named.filter((each) => !ticked.has(each.key) && !hasTwin(each));
    if (!ticked.has(piece.key) || unticked.length === 0) continue;
    naming.push(piece);
    for (const each of unticked) missing.add(each);
  }
  return { missing: [...missing], naming };
}

function namesOf(pieces: readonly Piece[]): string {
  const names = pieces.map(({ name }) => name);
  if (names.length <= MOST_NAMED) return listOf(names);
  const shown = names.slice(0, MOST_NAMED - 1);
  return listOf([...shown, `${formatNumber(names.length - shown.length)} more`]);
}

export function leftBehindWords({ missing, naming }: LeftBehind): string {
  const names = naming.length === 1 ? 'names' : 'name';
  const is = missing.length === 1 ? 'is' : 'are';
  return `${namesOf(naming)} ${names} ${namesOf(missing)}, which ${is} not ticked and will be missing there.`;
}
