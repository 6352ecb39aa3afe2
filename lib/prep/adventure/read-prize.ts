import { usualCoin } from '@/lib/engine/ledger/coins';
import { sumOf } from '@/lib/engine/numbers';
import { singularOf } from '@/lib/engine/plurals';
import type { Rulebook } from '@/lib/engine/rule-set';
import { capitalised } from '@/lib/engine/words';
import { sentencesOf } from '../readiness/prose/sentences';
import type { Prize } from '../records/reward';
import { clipped, countOfWord, LONGEST_NAME } from './passage';

export interface ReadPrize {
  prize: Prize;
  /** The sentences that give it. */
  words: string;
}

/** The end of some dice, or of a multiplier, is no amount: "2d6 gp", "1d4 × 10 gp". */
const AMOUNT = String.raw`(?<![\w,.+×*]|[+×x*] )(\d{1,3}(?:,\d{3}){1,2}|\d{1,9}) ?`;
const COINS = new RegExp(
  String.raw`${AMOUNT}(?:([pgesc])p\b|(platinum|gold|electrum|silver|copper)(?= pieces| coins|[.,;)]| and\b|$))( each| apiece)?`,
  'gi',
);
const XP = new RegExp(String.raw`${AMOUNT}(?:xp|experience points)\b( each)?`, 'gi');
const IN_GOLD: Record<string, number> = { p: 10, g: 1, e: 0.5, s: 0.1, c: 0.01 };
const A_PRICE = /\b(?:costs?|price[ds]?|charges?|fee|toll|fine of|sells?|demands?|bribe|per)\b/i;
const ARMS =
  '(?:(?:short|long|great|battle|war|hand|light|heavy|chain|plate|leather|scale|studded) ){0,2}';
const ITEM = new RegExp(
  String.raw`(?:(\w+) )?((?<![\w)])\+[1-3] ${ARMS}(?!to\b|bonus|on\b|for\b|and\b|or\b|if\b)[a-z]{3,}|\b(?:[Pp]otion|[Ss]croll|[Ww]and)s? of (?:(?:[Gg]reater|[Ss]uperior|[Mm]agic|[Cc]ure|[Ff]ire|[Ww]ater) )?[A-Za-z]{3,})(?: (?:called|named) (\p{Lu}[\p{L}'’-]+))?`,
  'gu',
);
const MOST_ITEMS = 100;
const MOST = 1e12;

function amountOf(digits = ''): number {
  return Number(digits.replaceAll(',', ''));
}

/** "Three garnets worth 10 gp each" is three times as much. */
function howManyBefore(before: string): number {
  const words = /(?:\S+ ){1,4}\(?worth $/.exec(before)?.[0].split(' ') ?? [];
  return words.map(countOfWord).findLast(Boolean) ?? 1;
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

/** The coin, XP and magic items that a text gives. Unless it `isTreasure`, prices are passed over. */
export function prizeIn(text: string, rules: Rulebook, isTreasure = false): ReadPrize | undefined {
  const sentences = sentencesOf(text).filter(
    (sentence) =>
      (isTreasure || !A_PRICE.test(sentence)) &&
      [COINS, XP, ITEM].some((pattern) => sentence.search(pattern) >= 0),
  );
  const gold = sumOf(sentences, goldIn);
  const xps = sentences.flatMap((sentence) => [...sentence.matchAll(XP)]);
  const xp = sumOf(xps, ([, digits]) => amountOf(digits));
  const isEach = xps.length === 0 || xps.some(([, , each]) => each) || !rules.economy.splitsXp;
  const prize: Prize = {
    xp: Math.min(MOST, xp),
    xpMode: isEach ? 'each' : 'split',
    coin: Math.min(MOST, Math.round(gold * usualCoin(rules.coins).worth)),
    items: sentences.flatMap(itemsIn).slice(0, MOST_ITEMS),
  };
  const isAnything = prize.coin > 0 || prize.xp > 0 || prize.items.length > 0;
  return isAnything ? { prize, words: sentences.join(' ') } : undefined;
}
