const WORDS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];

/** A pattern for a small count, in words or digits. */
export const COUNT = String.raw`(?:[1-9]\d?|an?|${WORDS.join('|')})`;

/** The value of whatever `COUNT` matched. */
export function countOf(word: string): number {
  if (/^an?$/i.test(word)) return 1;
  return WORDS.indexOf(word.toLowerCase()) + 1 || Number(word);
}
