import { parseCoins } from '@/lib/engine/ledger/coins';
import { sumOf } from '@/lib/engine/numbers';
import { singularOf } from '@/lib/engine/plurals';
import type { Rulebook } from '@/lib/engine/rule-set';
import { capitalised, sameName } from '@/lib/engine/words';
import { withoutStop } from '@/lib/prep/adventure/passage';
import { prizeIn } from '@/lib/prep/adventure/read-prize';
import type { Prize, RewardPrize } from '@/lib/prep/records/reward';
import { nameAndRest } from '@/lib/prep/typed/name-and-rest';
import { opensWithCount, readItems, thingsIn } from './typed-items';

const AN_AMOUNT = /^[\d,]+ ?(?:[pgesc]p|gold|xp|experience points)(?: each)?$/i;
const NOTHING: Prize = { xp: 0, xpMode: 'each', coin: 0, items: [] };

/** Only where the words are all amount, since "a ruby worth 50 gp" is a ruby. */
function amountIn(words: string, rules: Rulebook): RewardPrize | undefined {
  const coin = /\p{L}/u.test(words) ? parseCoins(words, rules.coins) : null;
  if (coin) return { ...NOTHING, coin };
  return AN_AMOUNT.test(words) ? prizeIn(words, rules, true)?.prize : undefined;
}

function itemsIn(words: string, rules: Rulebook): Prize['items'] {
  return readItems({ name: words, count: 1 }, rules.coins, rules.items).map(({ name, count }) => ({
    name: rules.items.find((known) => sameName(singularOf(known), name)) ?? capitalised(name),
    count: count ?? 1,
  }));
}

/** "40 gold, 30 XP and a silver whistle". Undefined unless something in it is counted. */
export function readPrizeWords(text: string, rules: Rulebook): RewardPrize | undefined {
  const things = thingsIn(withoutStop(text), (words) => amountIn(words, rules) !== undefined);
  if (!things.some((words) => opensWithCount(words) && /\p{L}/u.test(words))) return undefined;
  const amounts = things.flatMap((words) => amountIn(words, rules) ?? []);
  return {
    xp: sumOf(amounts, ({ xp }) => xp),
    xpMode: amounts.find(({ xp }) => xp > 0)?.xpMode ?? NOTHING.xpMode,
    coin: sumOf(amounts, ({ coin }) => coin),
    coinEach: amounts.find(({ coin }) => coin > 0)?.coinEach,
    items: things.flatMap((words) => (amountIn(words, rules) ? [] : itemsIn(words, rules))),
  };
}

/** "The poor box: 40 gold and a silver whistle". Undefined for a plain name. */
export function readRewardLine(
  text: string,
  rules: Rulebook,
): { name: string; prize: RewardPrize } | undefined {
  const { name, rest } = nameAndRest(text);
  const prize = readPrizeWords(rest, rules);
  if (!prize) return undefined;
  if (name) return { name, prize };
  // With no name in front, only coin or XP shows that it is not itself the name.
  return prize.coin > 0 || prize.xp > 0 ? { name: 'Reward', prize } : undefined;
}
