import { folded } from '@/lib/prep/rank-by-name';

const WORDS_BEFORE = 4;
const WORDS_IN_ALL = 14;
const MAX_LENGTH = 160;

/** The stretch of one paragraph that holds the most of these folded words. */
export function excerptOf(text: string, terms: readonly string[]): string {
  const termsIn = (words: string): number => {
    const own = new Set(folded(words).split(/[^\p{L}\p{N}]+/u));
    return terms.filter((term) => own.has(term)).length;
  };
  const scored = text.split('\n').map((paragraph) => ({ paragraph, score: termsIn(paragraph) }));
  const best = scored.reduce((a, b) => (b.score > a.score ? b : a));
  const words = best.paragraph.split(/\s+/);
  const matching = words.flatMap((word, index) => (termsIn(word) > 0 ? [index] : []));
  const starts = matching.map((index) => Math.max(0, index - WORDS_BEFORE));
  const stretch = (from: number): string => words.slice(from, from + WORDS_IN_ALL).join(' ');
  const start = starts.reduce(
    (a, b) => (termsIn(stretch(b)) > termsIn(stretch(a)) ? b : a),
    starts[0] ?? 0,
  );
  const isCut = start + WORDS_IN_ALL < words.length;
  return `${start > 0 ? '…' : ''}${stretch(start).slice(0, MAX_LENGTH)}${isCut ? '…' : ''}`;
}
