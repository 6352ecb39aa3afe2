// "3 goblins", "1d4 wolves", "PCs + 1 bandits": how many, and of what.
import { countOfWord } from '../adventure/passage';
import { countOf } from '../count-choice';
import { countProblem, diceForRange } from '../roster-count';

/** A set number, or else dice or a formula as a roster holds them. */
export type Count = number | string;

export interface CountedName {
  /** Undefined where none was typed. */
  count?: Count;
  name: string;
}

const MOST_WORDS_IN_A_COUNT = 9;
const STARTS_A_FORMULA = /^(?:[\d(#]|d\d|PCs?\b)/i;
const COUNT_AFTER = /^(.*\S)\s+[x×]\s*(\S+)$/i;
const HEROES = '(?:hero(?:es)?|PCs?|players?|characters?)';
const THAN_HEROES = new RegExp(
  `^(\\S+) (more|fewer|less) (.+) than (?:there are |the )?${HEROES}$`,
  'i',
);
const PER_HERO = new RegExp(`^(\\S+) (.+) (?:per|for each|for every) ${HEROES}$`, 'i');

function countIn(words: string): Count | undefined {
  const bare = words.replace(/(?:\s|(?<=\d))[x×]$/i, '');
  if (/^\d+$/.test(bare)) return Number(bare);
  if (/^half a dozen$/i.test(bare)) return 6;
  if (!STARTS_A_FORMULA.test(bare)) return countOfWord(bare.replace(/^a (\w+)(?: of)?$/i, '$1'));
  const formula = diceForRange(bare) ?? bare;
  return countProblem(formula) ? undefined : formula;
}

function countedByHeroes(text: string): CountedName | undefined {
  const [, more = '', way, name] = THAN_HEROES.exec(text) ?? [];
  const by = countOfWord(more);
  if (by && name) {
    const plus = way?.toLowerCase() === 'more' ? by : -by;
    return { count: countOf({ kind: 'scaled', scale: 'PCs', plus }), name };
  }
  const [, each = '', kind] = PER_HERO.exec(text) ?? [];
  const times = countOfWord(each);
  if (times && kind) return { count: times === 1 ? 'PCs' : `${times} x PCs`, name: kind };
  return undefined;
}

/** The longest count that the text opens with, so that "2 x PCs rats" is not two of anything. */
function countedInFront(text: string): CountedName | undefined {
  const words = text.split(' ');
  // "A" and "one" alone may be the start of a name.
  const most = STARTS_A_FORMULA.test(text) ? words.length : words.length - 1;
  for (let length = Math.min(most, MOST_WORDS_IN_A_COUNT); length > 0; length--) {
    const count = countIn(words.slice(0, length).join(' '));
    if (count !== undefined) return { count, name: words.slice(length).join(' ') };
  }
  return undefined;
}

function countedBehind(text: string): CountedName | undefined {
  const [, name, written = ''] = COUNT_AFTER.exec(text) ?? [];
  const count = STARTS_A_FORMULA.test(written) ? countIn(written) : undefined;
  return name && count !== undefined ? { count, name } : undefined;
}

export function readCountedName(typed: string): CountedName {
  const text = typed.trim().replace(/\s+/g, ' ');
  return countedByHeroes(text) ?? countedInFront(text) ?? countedBehind(text) ?? { name: text };
}
