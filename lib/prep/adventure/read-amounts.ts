// The coin and XP that a sentence names, and whether each hero gets so much.
import { countOfWord } from './passage';

export interface Amount {
  /** In XP, or in gold pieces. */
  value: number;
  isEach: boolean;
}

const PER_HERO = '(?:per|a|(?:to|for) each) (?:head|person|hero|character|player|PC|adventurer)';
export const EACH = String.raw`(?: each\b| apiece| ${PER_HERO}\b)`;
const EACH_GETS =
  /\b(?:each|every) (?:\w+ ){0,3}?(?:gets?|gains?|earns?|receives?|is (?:paid|given))\b|\b(?:pays?|gives?|offers?|awards?) (?:them )?each\b/i;
/** The end of some dice, or of a multiplier, is no amount: "2d6 gp", "1d4 × 10 gp". */
const AMOUNT = String.raw`(?<![\w,.+×*]|[+×x*] )(\d{1,3}(?:,\d{3}){1,2}|\d{1,9}) ?`;
const COINS = new RegExp(
  String.raw`${AMOUNT}(?:([pgesc])p\b|(platinum|gold|electrum|silver|copper)(?= pieces| coins|[.,;)]| and\b|${EACH}|$))(?: pieces| coins)?(${EACH})?`,
  'gi',
);
const XP = new RegExp(String.raw`${AMOUNT}(?:xp|experience points)\b(${EACH})?`, 'gi');
const IN_GOLD: Record<string, number> = { p: 10, g: 1, e: 0.5, s: 0.1, c: 0.01 };
const OF_THINGS =
  /(?:\b(?:worth|holds?|holding|contains?|carry|carries|carrying|have|has) |\w \()$/i;

function amountOf(digits = ''): number {
  return Number(digits.replaceAll(',', ''));
}

/** "Three garnets worth 10 gp each" is three times as much. */
function howManyBefore(before: string): number {
  const words = /(?:\S+ ){1,4}\(?(?:worth )?$/.exec(before)?.[0].replace('(', '').split(' ') ?? [];
  return OF_THINGS.test(before) ? (words.map(countOfWord).findLast(Boolean) ?? 1) : 1;
}

/** "50 gp each" is for each hero, unless it is what each of some things is worth or holds. */
export function goldIn(sentence: string): Amount[] {
  const sums: Amount[] = [];
  let nextStart = Infinity;
  // Backwards, since in "5 gp and 3 sp each" the last sum speaks for both.
  for (const found of [...sentence.matchAll(COINS)].reverse()) {
    const { 0: whole, 1: digits, 2: code, 3: metal, 4: each, index } = found;
    const before = sentence.slice(Math.max(0, index - 80), index);
    const worth = IN_GOLD[(code ?? metal ?? '').charAt(0).toLowerCase()] ?? 0;
    const leadsOn = /^(?:, | and )$/.test(sentence.slice(index + whole.length, nextStart));
    const isSaidEach = Boolean(each) || EACH_GETS.test(before) || (leadsOn && !!sums[0]?.isEach);
    sums.unshift({
      value: amountOf(digits) * worth * (each ? howManyBefore(before) : 1),
      isEach: isSaidEach && !OF_THINGS.test(before),
    });
    nextStart = index;
  }
  return sums;
}

export function xpIn(sentence: string): Amount[] {
  return [...sentence.matchAll(XP)].map(([, digits, each]) => ({
    value: amountOf(digits),
    isEach: Boolean(each) || EACH_GETS.test(sentence),
  }));
}

export function hasAmount(words: string): boolean {
  return [COINS, XP].some((pattern) => words.search(pattern) >= 0);
}
