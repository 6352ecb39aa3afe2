import { spellNamed } from './spell-book';

export interface FoundSpell {
  start: number;
  end: number;
}

const MOST_WORDS = 5;
const WORD = /[a-z][a-z'’/]*/gi;
/** "At will:", "3/day each:", "Cantrips (at will):", "1st level (4 slots):", and what it lists. */
const IN_A_LIST = /(?:at will|\/day(?: each)?|slots?)\)?:(?:[^\n.]*,)? ?$/i;
const AFTER_CASTING = /\bcasts? (?:the |(?:\w+ ){1,3}and )?$/i;
const BEFORE_SPELL = /^ (?:spell|cantrip)\b/i;
/** A school of magic, as well as a spell. */
const SCHOOL = /^divination spell/i;

/** The end of the longest spell's name that these words begin with. */
function endOfName(text: string, words: readonly FoundSpell[]): number | undefined {
  const start = words[0]?.start;
  return words
    .map(({ end }) => end)
    .findLast((end) => {
      const run = text.slice(start, end);
      return /^[a-z'’/ ]+$/i.test(run) && spellNamed(run) !== undefined;
    });
}

/**
 * The spells that a stat block's prose names. Many names are everyday words, such as light, fly and
 * shield, so one counts only in a spell list, after "casts", or before "spell".
 */
export function findSpellNames(text: string): FoundSpell[] {
  if (!/spell|cantrip|cast|at will|\/day|slot/i.test(text)) return [];
  const words = [...text.matchAll(WORD)].map(({ 0: word, index }) => ({
    start: index,
    end: index + word.length,
  }));
  const found: FoundSpell[] = [];
  words.forEach(({ start }, place) => {
    if (start < (found.at(-1)?.end ?? 0)) return;
    const end = endOfName(text, words.slice(place, place + MOST_WORDS));
    if (end === undefined || SCHOOL.test(text.slice(start))) return;
    const before = text.slice(0, start);
    if (IN_A_LIST.test(before) || AFTER_CASTING.test(before) || BEFORE_SPELL.test(text.slice(end)))
      found.push({ start, end });
  });
  return found;
}
