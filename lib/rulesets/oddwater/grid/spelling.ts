import { diffChars } from 'diff';
import { sumOf } from '@/lib/engine/numbers';

const LONGEST_NAME = 100;

/** One spelling for a name, whatever its case, punctuation, articles or side of the Atlantic. */
export function plain(name: string): string {
  return name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/['’‘ʼ`\p{M}\p{Cf}]/gu, '')
    .replaceAll('+', ' plus')
    .replaceAll('armor', 'armour')
    .replaceAll('defense', 'defence')
    .split(/[^\p{L}\p{N}]+/u)
    .filter((word) => word !== '' && word !== 'the')
    .join(' ');
}

/** Letters to add and take away, or Infinity when there are too many for a slip. */
function slips(typed: string, known: string): number {
  const most = Math.max(2, Math.floor(typed.length / 3));
  if (Math.abs(typed.length - known.length) > most) return Infinity;
  const edits = diffChars(typed, known, { maxEditLength: most });
  if (!edits) return Infinity;
  return sumOf(edits, ({ added, removed, count }) => (added || removed ? count : 0));
}

/** The name that was most likely meant. `names` are by their plain spellings. */
export function nearest(text: string, names: ReadonlyMap<string, string>): string | undefined {
  const typed = plain(text);
  if (typed === '' || typed.length > LONGEST_NAME) return undefined;
  const known = [...names.keys()];
  const [closest] = known
    .map((name) => ({ name, distance: slips(typed, name) }))
    .filter(({ distance }) => distance < typed.length)
    .toSorted((a, b) => a.distance - b.distance);
  const match =
    closest?.name ??
    known.find((name) => ` ${name} `.includes(` ${typed} `)) ??
    known.findLast((name) => ` ${typed} `.includes(` ${name} `));
  return match && names.get(match);
}

export function didYouMean(name: string | undefined): string {
  return name ? ` Did you mean ${name}?` : '';
}
