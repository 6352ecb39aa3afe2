// A typed line is saved at once only if every word of it found a field.

/** Words of a line that no field took. */
export interface Unplaced {
  words: string;
  /** Given where they were understood, and the record has no room for them. */
  why?: string;
}

const WORD = /\d*d\d+|\d+|[\p{L}'’]+/giu;
const SHORTEST_STEM = 4;

/** They only join the others, or name the field that those go in. */
const JOINING = new Set(
  `a an the and or for on of at it they he she you also be being is are become becomes
  take takes taking suffer suffers suffering deal deals damage knocked`.split(/\s+/),
);

/** "Poisoned" is held by the condition Poison. */
function isSameWord(typed: string, held: string): boolean {
  const isStem = held.length >= SHORTEST_STEM && /^\p{L}+$/u.test(held) && typed.startsWith(held);
  return typed === held || isStem;
}

/** Each stretch of `typed` that is in none of the texts `held`. A held word counts once. */
export function wordsNotIn(typed: string, held: readonly string[]): Unplaced[] {
  const unused: string[] = held.join(' ').toLowerCase().match(WORD) ?? [];
  const stretches: { start: number; end: number }[] = [];
  let open: (typeof stretches)[number] | undefined;
  for (const { 0: written, index } of typed.matchAll(WORD)) {
    const word = written.toLowerCase();
    if (JOINING.has(word)) continue;
    const at = unused.findIndex((each) => isSameWord(word, each));
    const end = index + written.length;
    if (at >= 0) {
      unused.splice(at, 1);
      open = undefined;
    } else if (open) open.end = end;
    else stretches.push((open = { start: index, end }));
  }
  return stretches.map(({ start, end }) => ({ words: typed.slice(start, end) }));
}

/** A note, with the words that no other field took. */
export function noteWith(note: string, unplaced: readonly Unplaced[]): string {
  return [note, ...unplaced.map(({ words }) => words)].filter(Boolean).join('; ');
}
