// What the words above a table say of it.
import { diceProblem, findDice } from '@/lib/dice';

const LONGEST_TITLE = 200;
const ROLL_WORD = /\b(?:rolls?|rolled|dice|die|range|d ?%)(?!\p{L})|^%$/iu;
const AROUND_DICE = /^(?:[\s():,.[\]]|rolls?|dice|die|results?|total|an?\b)*$/i;
const TABLE_WORD =
  /\b(?:random|tables?|wandering|rumou?rs|trinkets|complications|mishaps|generators?|oracles?)\b/i;

export interface Titled {
  name: string;
  dice?: string;
}

/** Dice as heads have them: "D20", "d%", "W6" in German, and "d00". */
function withPlainDice(text: string): string {
  return text
    .slice(0, LONGEST_TITLE)
    .toLowerCase()
    .replace(/\b(\d*)w(?=\d)/, '$1d')
    .replace(/\b(\d*)d(?:%|00\b)/, '$1d100');
}

function firstDice(text: string): { dice: string; start: number; end: number } | undefined {
  const plain = withPlainDice(text);
  const found = findDice(plain).find(({ notation }) => !notation.includes('-in-'));
  if (!found) return undefined;
  const dice = plain.slice(found.start, found.end).replaceAll(' ', '');
  return diceProblem(dice) ? undefined : { ...found, dice };
}

/** The dice of a head that says nothing else, as "Effect (lasts 1d10 minutes)" does. */
export function diceInHead(head: string): string | undefined {
  const found = firstDice(head);
  if (!found) return undefined;
  const plain = withPlainDice(head);
  const opens = AROUND_DICE.test(plain.slice(0, found.start));
  return opens || /^\)?$/.test(plain.slice(found.end)) ? found.dice : undefined;
}

export function isRollHead(head: string): boolean {
  const isNamed = head.length <= 30 && ROLL_WORD.test(head) && !/\b(?:hit|damage)\b/i.test(head);
  return isNamed || diceInHead(head) !== undefined;
}

/** "1d20 Quests", "Quests (d20)" and "Quests: roll a d20" are all Quests. */
export function readTitle(title: string): Titled {
  const text = title.slice(0, LONGEST_TITLE).replace(/^table ?[\d.]*: /i, '');
  const dice = diceInHead(text);
  const name = text
    .replace(
      dice ? /[([]?(?:\broll:? (?:an? )?)?\b\d*[dw](?:\d+|%)(?: ?[+-] ?\d*d?\d+\b)*[)\]]?/i : /^$/,
      ' ',
    )
    .replace(/\s+/g, ' ')
    .replace(/^[ :·,–—-]+|[ :·,–—-]+$/g, '');
  return { name, ...(dice && { dice }) };
}

/** The dice that a sentence tells the reader to roll. */
export function diceToRoll(prose: string): string[] {
  return [...prose.matchAll(/\broll(?:ing)? (?:an? |one |the )?(?=\d*d[\d%])/gi)].flatMap(
    ({ 0: words, index }) => firstDice(prose.slice(index, index + words.length + 20))?.dice ?? [],
  );
}

export function namesATable(title: string): boolean {
  return TABLE_WORD.test(title) && !/\bcontents\b/i.test(title);
}

/** "tables/forest-encounters.csv" is Forest encounters. */
export function nameOfFile(file: string): string {
  const name = (file.split('/').at(-1) ?? '').replace(/\.\w+$/, '').replace(/_|(?<! )-/g, ' ');
  return name.charAt(0).toUpperCase() + name.slice(1).trimEnd();
}
