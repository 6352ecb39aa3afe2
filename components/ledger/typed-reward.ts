import { parseCoins, usualCoin } from '@/lib/engine/ledger/coins';
import { singularOf } from '@/lib/engine/plurals';
import type { Rulebook } from '@/lib/engine/rule-set';
import { capitalised, sameName } from '@/lib/engine/words';
import { withoutStop } from '@/lib/prep/adventure/passage';
import { EACH, goldIn } from '@/lib/prep/adventure/read-amounts';
import type { Prize, RewardPrize } from '@/lib/prep/records/reward';
import { nameAndRest } from '@/lib/prep/typed/name-and-rest';
import type { Unplaced } from '@/lib/prep/typed/unplaced';
import { opensWithCount, readItems, thingsIn } from './typed-items';

interface PrizeWords {
  prize: RewardPrize;
  unplaced: Unplaced[];
}

interface Amount {
  of: 'coin' | 'xp';
  value: number;
  isEach: boolean;
  /** As it was typed. */
  words: string;
}

const UNIT = String.raw`(?:xp|experience(?: points)?|[pgesc]p|g|(?:platinum|gold|electrum|silver|copper)(?: pieces?| coins?)?)`;
const SHARED = ' (?:to split|split|shared|in all|between them)';
/** Any other word after an amount makes it a thing: "3 gold rings", "100 gp ruby". */
const GOES_ON = String.raw`$| (?=[\d(]|(?:if|for|when|once|per|an?|from|in|to|on|or|unless|plus)\b)`;
const AMOUNT = new RegExp(
  String.raw`^(\d[\d,]*(?:\.\d+)?) ?(${UNIT})(?:(${EACH})|(${SHARED}))?(?:${GOES_ON})`,
  'i',
);
/** "A ruby worth 50 gp" is a ruby, where "about 50 gp" is no item. */
const HAS_AMOUNT = new RegExp(
  String.raw`(?<!worth |\(|[\d,.])\d[\d,.]* ?(?:${UNIT}(?:${EACH}|${GOES_ON})|(?:xp|rep|reputation)\b)`,
  'i',
);
const ROLLED = /^\d*d\d+\b/i;
const FOR_EACH = new RegExp(`${EACH}$`, 'i');
const MIXED = {
  coin: 'coin is either for each hero or for all',
  xp: 'XP is either for each hero or to split',
};

/** In the smallest coin. Rules with one coin still know what "10 gp" is. */
function coinIn(words: string, { coins }: Rulebook): number | null {
  const converted = (goldIn(words)[0]?.value ?? NaN) * usualCoin(coins).worth;
  return parseCoins(words, coins) ?? (Number.isInteger(converted) ? converted : null);
}

/** The amount that some words open with. */
function amountIn(text: string, rules: Rulebook): Amount | undefined {
  const [words, digits = '', unit = '', each, shared] = AMOUNT.exec(text) ?? [];
  if (!words) return undefined;
  if (!/^(?:xp|experience)/i.test(unit)) {
    const value = coinIn(`${digits} ${unit}`, rules);
    return value ? { of: 'coin', value, isEach: Boolean(each), words } : undefined;
  }
  const value = Number(digits.replaceAll(',', ''));
  const { splitsXp } = rules.economy;
  if (!Number.isInteger(value) || (shared && !splitsXp)) return undefined;
  return { of: 'xp', value, isEach: Boolean(each) || !splitsXp, words };
}

function itemsIn(words: string, rules: Rulebook): Prize['items'] {
  return readItems({ name: words, count: 1 }, rules.coins, rules.items).map(({ name, count }) => ({
    name: rules.items.find((known) => sameName(singularOf(known), name)) ?? capitalised(name),
    count: count ?? 1,
  }));
}

function isItem(words: string, rules: Rulebook): boolean {
  // The count of "2 potions and rope" may or may not be of both.
  const isUnclear = ({ name, count }: Prize['items'][number]): boolean =>
    count > 1 && / (?:and|or) /.test(name) && !rules.items.includes(name);
  if (itemsIn(words, rules).some(isUnclear)) return false;
  const isForEach = FOR_EACH.test(words) && !/\bworth\b/i.test(words);
  return /\p{L}/u.test(words) && !ROLLED.test(words) && !HAS_AMOUNT.test(words) && !isForEach;
}

function thingsOfPrize(text: string, rules: Rulebook): string[] {
  const isAmount = (words: string): boolean => !!amountIn(words, rules) || HAS_AMOUNT.test(words);
  return thingsIn(withoutStop(text), isAmount);
}

/** Whether anything in it is counted, which a title or a remark is not. */
export function isPrize(text: string, rules: Rulebook): boolean {
  return thingsOfPrize(text, rules).some((words) => opensWithCount(words) && /\p{L}/u.test(words));
}

/** "40 gold, 30 XP and a silver whistle". */
export function readPrizeWords(text: string, rules: Rulebook): PrizeWords {
  const prize: RewardPrize = { xp: 0, xpMode: 'each', coin: 0, items: [] };
  const unplaced: Unplaced[] = [];

  function add({ of, value, isEach, words }: Amount): void {
    const wasEach = of === 'xp' ? prize.xpMode === 'each' : Boolean(prize.coinEach);
    if (prize[of] > 0 && wasEach !== isEach) {
      return void unplaced.push({ words: words.trim(), why: MIXED[of] });
    }
    prize[of] += value;
    if (of === 'xp') prize.xpMode = isEach ? 'each' : 'split';
    else if (isEach) prize.coinEach = true;
  }

  for (const thing of thingsOfPrize(text, rules)) {
    let words = thing;
    for (let amount = amountIn(words, rules); amount; amount = amountIn(words, rules)) {
      add(amount);
      words = words.slice(amount.words.length).replace(/^plus /i, '');
    }
    if (words === thing && isItem(words, rules)) prize.items.push(...itemsIn(words, rules));
    else if (ROLLED.test(words)) unplaced.push({ words, why: 'roll it, and type the result' });
    else if (words) unplaced.push({ words });
  }
  return { prize, unplaced };
}

/** "The poor box: 40 gold and a silver whistle". Undefined for a plain name. */
export function readRewardLine(
  text: string,
  rules: Rulebook,
): (PrizeWords & { name: string }) | undefined {
  const { name, rest } = nameAndRest(text);
  const hasAmount = HAS_AMOUNT.test(rest);
  if (!isPrize(rest, rules) && !(name && hasAmount)) return undefined;
  const read = readPrizeWords(rest, rules);
  // With no name in front, only an amount shows that it is not itself the name.
  const isLine = name || hasAmount || read.prize.coin > 0 || read.prize.xp > 0;
  return isLine ? { ...read, name: name ?? 'Reward' } : undefined;
}
