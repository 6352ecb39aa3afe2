import * as z from 'zod';
import { idSchema } from '@/lib/prep/records/fields';
import type { Prize, RewardPrize } from '@/lib/prep/records/reward';
import { requireHero } from '../actors';
import { sumOf } from '../numbers';
import type { Play } from '../play';
import { refuse } from '../refusal';
import type { Recipient, RewardCause } from '../rule-set';
import { FULL_SHARE, PURSE, shareOf, whoIsHere, type Holding } from '../state/party';
import { counted } from '../words';
import { formatCoins } from './coins';
import { splitEvenly } from './split';

export const SPLIT = 'split';

export const heroIdsSchema = z.array(idSchema).max(200);

/** Who gets what, and where it is shown and filed. */
export const sharingSchema = z.object({
  /** By default, everyone here who has a share. */
  heroIds: heroIdsSchema.optional(),
  /** The purse, one hero's id, or "split" among the recipients. */
  coinTo: idSchema.default(PURSE),
  itemsTo: idSchema.default(PURSE),
  sessionId: idSchema.optional(),
  show: z.boolean().default(false),
});

export interface Shares {
  changes: Holding[];
  working: string[];
}

export function recipientsOf(play: Play, heroIds: readonly string[] | undefined): Recipient[] {
  const heroes = heroIds
    ? [...new Set(heroIds)].map((id) => requireHero(play, id))
    : whoIsHere(play.state.party).filter((hero) => shareOf(hero) > 0);
  // To name a companion who has no share is to give them one this time.
  return heroes.map((hero) => ({
    id: hero.id,
    name: hero.name,
    share: shareOf(hero) || FULL_SHARE,
  }));
}

export function coinChange(holder: string, amount: number): Holding {
  return { holder, kind: 'coin', item: '', amount };
}

export function itemChanges(holder: string, items: Prize['items'], sign: 1 | -1 = 1): Holding[] {
  return items.map(({ name, count }) => ({
    holder,
    kind: 'item',
    item: name,
    amount: sign * count,
  }));
}

export function describeShares(recipients: readonly Recipient[]): string {
  return counted(sumOf(recipients, ({ share }) => share) / FULL_SHARE, 'share');
}

/** What a reward's coin comes to, if it is so much for each. */
export function wholeCoin(
  play: Play,
  { coin, coinEach }: RewardPrize,
  heroIds: readonly string[] | undefined,
): { coin: number; working: string[] } {
  if (!coinEach || coin === 0) return { coin, working: [] };
  const recipients = recipientsOf(play, heroIds);
  if (recipients.length === 0) refuse('Nobody is here to be paid. Choose who is.');
  const whole = Math.floor((coin * sumOf(recipients, ({ share }) => share)) / FULL_SHARE);
  const words = (amount: number): string => formatCoins(amount, play.rules.coins);
  const sum = `${words(coin)} each × ${describeShares(recipients)} = ${words(whole)}`;
  return { coin: whole, working: [sum] };
}

/** What will not divide stays in the purse. */
export function splitCoin(play: Play, coin: number, recipients: readonly Recipient[]): Shares {
  if (recipients.length === 0) refuse('Choose who shares the coin.');
  const { amounts, remainder } = splitEvenly(
    coin,
    recipients.map(({ share }) => share),
  );
  const words = (amount: number): string => formatCoins(amount, play.rules.coins);
  const leftOver = remainder > 0 ? `, with ${words(remainder)} left in the purse` : '';
  return {
    changes: [
      ...recipients.map(({ id }, index) => coinChange(id, amounts[index] ?? 0)),
      coinChange(PURSE, remainder),
    ],
    working: [`${words(coin)} split into ${describeShares(recipients)}${leftOver}`],
  };
}

export function shareOut(
  play: Play,
  prize: Prize,
  {
    heroIds,
    coinTo,
    itemsTo,
  }: Pick<z.infer<typeof sharingSchema>, 'heroIds' | 'coinTo' | 'itemsTo'>,
  cause: RewardCause,
): Shares {
  const recipients = recipientsOf(play, heroIds);
  const paysXp = prize.xp > 0 && play.rules.awardsXp(play.settings.rules);
  const isXpAlone = prize.xp > 0 && prize.coin === 0 && prize.items.length === 0;
  if (isXpAlone && !paysXp) refuse('This campaign does not count XP.');
  if (paysXp && recipients.length === 0) refuse('Nobody is here to gain the XP. Choose who does.');

  const sums = play.rules.workReward(play, prize, recipients, cause);
  const xp = recipients.map(({ id }, index) => ({
    holder: id,
    kind: 'xp',
    item: '',
    amount: sums.xp[index] ?? 0,
  }));
  const coin =
    coinTo === SPLIT && sums.coin > 0
      ? splitCoin(play, sums.coin, recipients)
      : { changes: [coinChange(coinTo, sums.coin)], working: [] };
  return {
    changes: [...xp, ...coin.changes, ...itemChanges(itemsTo, sums.items ?? prize.items)],
    working: [...sums.working, ...coin.working],
  };
}
