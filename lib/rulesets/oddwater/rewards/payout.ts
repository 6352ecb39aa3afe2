import type { Table } from '@/lib/engine/actors';
import type { Coin } from '@/lib/engine/ledger/coins';
import type { Recipient, RewardCause, RewardSums } from '@/lib/engine/rule-set';
import { FULL_SHARE } from '@/lib/engine/state/party';
import { formatNumber, sameName } from '@/lib/engine/words';
import type { Prize } from '@/lib/prep/records/reward';
import { companyOf, stockOf } from '../company';
import { named, type House } from '../house';
import { houseOf } from '../settings';
import type { OddwaterPlay } from '../types';
import { NO_DARING, rewardChain, scalingFor, scalingSchema, type Scaling } from './chain';

export const COINS: readonly Coin[] = [{ code: 'gold', name: 'g', worth: 1, everyday: true }];

export interface Haul {
  gold: number;
  xp: number;
  items: Prize['items'];
}

/** What a haul really comes to. The XP is what each hero gets. */
export interface Payout extends Haul {
  working: string[];
}

/** A supply that its stack has no room for becomes its overflow gold, which nothing scales. */
function stowed(table: Table, house: House, found: Prize['items']): Omit<Payout, 'xp'> {
  const kept: Omit<Payout, 'xp'> = { gold: 0, items: [], working: [] };
  for (const { name, count } of found) {
    const supply = named(house.supplies, name);
    const alongside = kept.items.filter((item) => sameName(item.name, name));
    const held = alongside.reduce((total, item) => total + item.count, stockOf(table, name));
    const fits = supply ? Math.min(count, Math.max(0, supply.stack - held)) : count;
    if (fits > 0) kept.items.push({ name: supply?.name ?? name, count: fits });
    if (!supply || fits === count) continue;

    const gold = (count - fits) * supply.overflowGold;
    kept.gold += gold;
    kept.working.push(
      `${supply.name}: the stack is full at ${supply.stack}, so ${count - fits} becomes ${formatNumber(gold)} gold`,
    );
  }
  return kept;
}

export function payoutOf(
  table: Table,
  house: House,
  haul: Haul,
  scaling: Scaling,
  daring = NO_DARING,
): Payout {
  const gold = rewardChain('gold', haul.gold, scaling, daring);
  const xp = rewardChain('xp', haul.xp, scaling, daring);
  const goods = stowed(table, house, haul.items);
  return {
    gold: gold.amount + goods.gold,
    xp: xp.amount,
    items: goods.items,
    working: [
      ...(haul.gold > 0 ? [gold.working] : []),
      ...(haul.xp > 0 ? [`${xp.working}, to each hero`] : []),
      ...goods.working,
    ],
  };
}

/** A hero has a full share, and so the whole XP. Only a companion's can be less. */
export function xpFor({ share }: Pick<Recipient, 'share'>, xp: number): number {
  return Math.floor((xp * share) / FULL_SHARE);
}

/** What the GM types into the ledger is paid as typed. Everything else goes through the chain. */
export function workReward(
  play: OddwaterPlay,
  { xp, coin, items }: Prize,
  recipients: Recipient[],
  cause: RewardCause,
): RewardSums {
  if (cause.kind === 'typed') {
    const working = xp > 0 ? [`${formatNumber(xp)} XP to each hero, as typed`] : [];
    return { xp: recipients.map((each) => xpFor(each, xp)), coin, working };
  }

  const house = houseOf(play.ruleSettings);
  const kept = cause.kind === 'fight' ? scalingSchema.safeParse(cause.scaling).data : undefined;
  const scaling = kept ?? scalingFor(companyOf(play), house);
  const payout = payoutOf(play, house, { gold: coin, xp, items }, scaling);
  const { gold, items: stowedItems, working } = payout;
  return {
    xp: recipients.map((each) => xpFor(each, payout.xp)),
    coin: gold,
    items: stowedItems,
    working,
  };
}
