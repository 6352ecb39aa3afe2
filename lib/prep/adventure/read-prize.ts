import { usualCoin } from '@/lib/engine/ledger/coins';
import { sumOf } from '@/lib/engine/numbers';
import { singularOf } from '@/lib/engine/plurals';
import type { Rulebook } from '@/lib/engine/rule-set';
import { capitalised } from '@/lib/engine/words';
import { sentencesOf } from '../readiness/prose/sentences';
import type { Prize, RewardPrize } from '../records/reward';
import { clipped, countOfWord, LONGEST_NAME, withoutStop } from './passage';
import { goldIn, hasAmount, xpIn, type Amount } from './read-amounts';

export interface ReadPrize {
  prize: RewardPrize;
  /** What earns it: "If they bring her in alive". Blank for what is simply there. */
  condition: string;
  /** The sentences that give it. */
  words: string;
}

const CONDITION =
  /^(?:if|when|once|should|for \w+ing)\b[^,]+(?=,)|\b(?:if|once|provided|for \w+ing) [^,;]+/i;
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
const MOST_ITEMS = 100;
const MOST = 1e12;

function itemsIn(sentence: string): Prize['items'] {
  return [...sentence.matchAll(ITEM)].map(([, before = '', kind = '', ownName]) => {
    const name = ownName ? `${ownName} (${kind})` : capitalised(singularOf(kind));
    return { name: clipped(name, LONGEST_NAME), count: countOfWord(before) || 1 };
  });
}

function givingSentences(text: string, isTreasure: boolean): string[] {
  return sentencesOf(text).filter(
    (sentence) =>
      (isTreasure || !isPrice(sentence)) && (hasAmount(sentence) || sentence.search(ITEM) >= 0),
  );
}

/** "The toll keeper pays 50 gp" is no toll. */
function isPrice(sentence: string): boolean {
  return A_PRICE.test(sentence) && !A_PAYMENT.test(sentence);
}

function conditionOf(sentence: string): string {
  const [words = ''] = CONDITION.exec(sentence) ?? [];
  return hasAmount(words) ? '' : capitalised(withoutStop(words));
}

function totalOf(amounts: readonly Amount[]): number {
  return sumOf(amounts, ({ value }) => value);
}

function coinOf(sums: readonly Amount[], rules: Rulebook): Pick<RewardPrize, 'coin' | 'coinEach'> {
  const coin = Math.min(MOST, Math.round(totalOf(sums) * usualCoin(rules.coins).worth));
  return { coin, ...(coin > 0 && sums.every(({ isEach }) => isEach) && { coinEach: true }) };
}

function prizeOf(sentences: string[], rules: Rulebook): ReadPrize | undefined {
  const xps = sentences.flatMap(xpIn);
  const isEach = xps.length === 0 || xps.some((xp) => xp.isEach) || !rules.economy.splitsXp;
  const prize: RewardPrize = {
    xp: Math.min(MOST, totalOf(xps)),
    xpMode: isEach ? 'each' : 'split',
    ...coinOf(sentences.flatMap(goldIn), rules),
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

/** One reward cannot hold both coin for each hero and coin for all. */
function prizesOf(sentences: string[], rules: Rulebook): ReadPrize[] {
  const read = prizeOf(sentences, rules);
  if (!read) return [];
  const sums = sentences.flatMap(goldIn);
  const forEach = sums.filter(({ isEach }) => isEach);
  const forAll = sums.filter(({ isEach }) => !isEach);
  if (forEach.length === 0 || forAll.length === 0) return [read];
  return [
    { ...read, prize: { xp: 0, xpMode: 'each', items: [], ...coinOf(forEach, rules) } },
    { ...read, prize: { ...read.prize, ...coinOf(forAll, rules) } },
  ];
}

/** As `prizeIn`, but what must be earned is kept apart from the rest. */
export function prizesIn(text: string, rules: Rulebook): ReadPrize[] {
  const groups = new Map<string, string[]>();
  for (const sentence of givingSentences(text, false)) {
    const condition = conditionOf(sentence);
    groups.set(condition, [...(groups.get(condition) ?? []), sentence]);
  }
  return [...groups.values()].flatMap((sentences) => prizesOf(sentences, rules));
}
