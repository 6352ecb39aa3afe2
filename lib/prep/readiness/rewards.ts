import type { Reward } from '../records/reward';
import type { Fault } from './fault';
import type { Line } from './lines';

const AMOUNT =
  /\d|\b(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|[a-z]+teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|dozen|hundred|thousand)[ -](?:[a-z]+ )?(?:[gscpe]p|xp|gold|silver|copper|platinum|coins?|crowns?|marks|gems?|potions?)\b/i;
const GOODS =
  '(?:valuables|treasures?|loot|gold|coins?|money|gems|jewels|riches|goods|stuff|xp|magic items?|items|trinkets|rewards?|payment)';
const VAGUE = new RegExp(
  `\\b(?:(?:some|various|assorted|a few|a little|a bit of|lots of|plenty of|random|appropriate|suitable) (?:[a-z]+ )?${GOODS}|` +
    `an? (?:[a-z]+ )?(?:reward|magic item)|something (?:nice|valuable|useful|shiny)|tbd)(?=\\s*(?:$|[.,;!?)]|(?:from|for|in|on|if|and|or|of some)\\b))|^${GOODS}\\.?$`,
  'i',
);
const ON_PURPOSE = /\b(?:withheld|on purpose|deliberately)\b/i;

const NO_AMOUNT: Fault = {
  rule: 'reward-vague',
  why: 'It gives no amount, so you would have to make one up as they hold out their hands.',
  fix: 'Name the coin, XP or items (“about 80 gp of sundries” will do), or mark it as withheld.',
};

export function rewardFaults({ name, note, xp, coin, items, withheld }: Reward): Fault[] {
  const hasItem = items.some((item) => AMOUNT.test(item.name) || !VAGUE.test(item.name));
  const isConcrete = xp > 0 || coin > 0 || hasItem || AMOUNT.test(`${name} ${note}`);
  return isConcrete || withheld ? [] : [NO_AMOUNT];
}

/** A plain line may name a thing without a number, so only vague words count against it. */
export function rewardLineFaults({ text }: Line): Fault[] {
  return VAGUE.test(text) && !AMOUNT.test(text) && !ON_PURPOSE.test(text) ? [NO_AMOUNT] : [];
}
