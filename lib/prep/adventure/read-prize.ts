import { usualCoin } from '@/lib/engine/ledger/coins';
import { sumOf } from '@/lib/engine/numbers';
import { singularOf } from '@/lib/engine/plurals';
import type { Rulebook } from '@/lib/engine/rule-set';
import { capitalised } from '@/lib/engine/words';
import { sentencesOf } from '../readiness/prose/sentences';
import type { Prize, RewardPrize } from '../records/reward';
import { clipped, countOfWord, LONGEST_NAME, withoutStop } from './passage';

export interface ReadPrize {
  prize: RewardPrize;
  /** What earns it: "If they bring her in alive". Blank for what is simply there. */
  condition: string;
  /** The sentences that give it. */
  words: string;
}

const PER_HERO = '(?:per|a|(?:to|for) each) (?:head|person|hero|character|player|PC|adventurer)';
const EACH = String.raw`(?: each\b| apiece| ${PER_HERO}\b)`;
const EACH_GETS =
  /\b(?:each|every) (?:\w+ ){0,3}?(?:gets?|gains?|earns?|receives?|is (?:paid|given))\b|\b(?:pays?|gives?|offers?|awards?) (?:them )?each\b/i;
const CONDITION =
  /^(?:if|when|once|should|for \w+ing)\b[^,]+(?=,)|\b(?:if|once|provided|for \w+ing) [^,;]+/i;
/** The end of some dice, or of a multiplier, is no amount: "2d6 gp", "1d4 × 10 gp". */
const AMOUNT = String.raw`(?<![\w,.+×*]|[+×x*] )(\d{1,3}(?:,\d{3}){1,2}|\d{1,9}) ?`;
const COINS = new RegExp(
  String.raw`${AMOUNT}(?:([pgesc])p\b|(platinum|gold|electrum|silver|copper)(?= pieces| coins|[.,;)]| and\b|$))(?: pieces| coins)?(${EACH})?`,
  'gi',
);
const XP = new RegExp(String.raw`${AMOUNT}(?:xp|experience points)\b(${EACH})?`, 'gi');
const IN_GOLD: Record<string, number> = { p: 10, g: 1, e: 0.5, s: 0.1, c: 0.01 };
const A_PRICE =
  /\b(?:costs?|price[ds]?|charges?|fee|toll|fine of|sells?|demands?|bribe|per(?! (?:head|person|hero|character|player|PC|adventurer)))\b/i;
const A_PAYMENT =
  /\b(?:pays|rewards|awards?|gives)\b(?![^.]*\b(?:fee|toll|fine|bribe|price|per (?:day|night|week))\b)/i;
const ARMS =
  '(?:(?:short|long|great|battle|war|hand|light|heavy|chain|plate|leather|scale|studded) ){0,2}';
const ITEM = new RegExp(
  String.raw`(?:(\w+) )?((?<![\w)])\+[1-3] ${ARMS}(?!to\b|bonus|on\b|for\b|and\b|or\b|if\b)[a-z]{3,}|\b(?:[Pp]otion|[Ss]croll|[Ww]and)s? of (?:(?:[Gg]reater|[Ss]uperior|[Mm]agic|[Cc]ure|[Ff]ire|[Ww]ater) )?[A-Za-z]{3,})(?: (?:called|named) (\p{Lu}[\p{L}'’-]+))?`,
  'gu',
);
const OF_THINGS =
  /(?:\b(?:worth|holds?|holding|contains?|carry|carries|carrying|have|has) |\w \()$/i;
const MOST_ITEMS = 100;
const MOST = 1e12;

function amountOf(digits = ''): number {
  return Number(digits.replaceAll(',', ''));
}

/** "Three garnets worth 10 gp each" is three times as much. */
function howManyBefore(before: string): number {
  const words = /(?:\S+ ){1,4}\(?(?:worth )?$/.exec(before)?.[0].replace('(', '').split(' ') ?? [];
  return OF_THINGS.test(before) ? (words.map(countOfWord).findLast(Boolean) ?? 1) : 1;
}

/** "50 gp each" is for each hero, unless it is what each of some things is worth or holds. */
function paysEachHero(sentence: string): boolean {
  return [...sentence.matchAll(COINS)].some(({ 4: each, index }) => {
    const before = sentence.slice(0, index);
    return each ? !OF_THINGS.test(before) : EACH_GETS.test(before);
  });
}

function goldIn(sentence: string): number {
  return [...sentence.matchAll(COINS)].reduce(
    (sum, { 1: digits, 2: code, 3: metal, 4: each, index }) => {
      const worth = IN_GOLD[(code ?? metal ?? '').charAt(0).toLowerCase()] ?? 0;
      const times = each ? howManyBefore(sentence.slice(Math.max(0, index - 60), index)) : 1;
      return sum + amountOf(digits) * worth * times;
    },
    0,
  );
}

function itemsIn(sentence: string): Prize['items'] {
  return [...sentence.matchAll(ITEM)].map(([, before = '', kind = '', ownName]) => {
    const name = ownName ? `${ownName} (${kind})` : capitalised(singularOf(kind));
    return { name: clipped(name, LONGEST_NAME), count: countOfWord(before) || 1 };
  });
}

function givingSentences(text: string, isTreasure: boolean): string[] {
  return sentencesOf(text).filter(
    (sentence) =>
      (isTreasure || !isPrice(sentence)) &&
      [COINS, XP, ITEM].some((pattern) => sentence.search(pattern) >= 0),
  );
}

/** "The toll keeper pays 50 gp" is no toll. */
function isPrice(sentence: string): boolean {
  return A_PRICE.test(sentence) && !A_PAYMENT.test(sentence);
}

function conditionOf(sentence: string): string {
  const [words = ''] = CONDITION.exec(sentence) ?? [];
  const holdsThePrize = [COINS, XP].some((pattern) => words.search(pattern) >= 0);
  return holdsThePrize ? '' : capitalised(withoutStop(words));
}

function prizeOf(sentences: string[], rules: Rulebook): ReadPrize | undefined {
  const gold = sumOf(sentences, goldIn);
  const xps = sentences.flatMap((sentence) => [...sentence.matchAll(XP)]);
  const xp = sumOf(xps, ([, digits]) => amountOf(digits));
  const isSaidEach = xps.some(({ 2: each, input }) => each || EACH_GETS.test(input));
  const isEach = xps.length === 0 || isSaidEach || !rules.economy.splitsXp;
  const withCoin = sentences.filter((sentence) => goldIn(sentence) > 0);
  const prize: RewardPrize = {
    xp: Math.min(MOST, xp),
    xpMode: isEach ? 'each' : 'split',
    coin: Math.min(MOST, Math.round(gold * usualCoin(rules.coins).worth)),
    ...(gold > 0 && withCoin.every(paysEachHero) && { coinEach: true }),
    items: sentences.flatMap(itemsIn).slice(0, MOST_ITEMS),
  };
  const isAnything = prize.coin > 0 || prize.xp > 0 || prize.items.length > 0;
  const condition = sentences.map(conditionOf).find(Boolean) ?? '';
  return isAnything ? { prize, condition, words: sentences.join(' ') } : undefined;
}

/** The coin, XP and magic items that a text gives. Unless it `isTreasure`, prices are passed over. */
export function prizeIn(text: string, rules: Rulebook, isTreasure = false): ReadPrize | undefined {
  return prizeOf(givingSentences(text, isTreasure), rules);
}

/** The same, but what must be earned, or is paid to each hero, is kept apart from the rest. */
export function prizesIn(text: string, rules: Rulebook): ReadPrize[] {
  const groups = new Map<string, string[]>();
  for (const sentence of givingSentences(text, false)) {
    const terms = `${conditionOf(sentence)} ${paysEachHero(sentence)}`;
    groups.set(terms, [...(groups.get(terms) ?? []), sentence]);
  }
  return [...groups.values()].flatMap((sentences) => prizeOf(sentences, rules) ?? []);
}
