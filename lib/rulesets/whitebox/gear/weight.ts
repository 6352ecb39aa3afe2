// Weights are counted in hundredths here, so that twelve spikes add up exactly.
import type { Table } from '@/lib/engine/actors';
import type { Coin } from '@/lib/engine/ledger/coins';
import { sumOf } from '@/lib/engine/numbers';
import { PURSE, type Holding } from '@/lib/engine/state/party';
import { formatNumber } from '@/lib/engine/words';
import { notYetHome } from '../rewards/haul';
import { stateOf } from '../state';
import { amountCarried, coinCarried } from './at-home';
import { findGear } from './catalogue';

export const HUNDREDTHS = 100;

export interface Weighed {
  held: Holding;
  /** The part of it that is not at home. */
  carried: number;
  /** Of that part. Null for an item that the gear list does not know. */
  weight: number | null;
}

export function weightWords(hundredths: number): string {
  return formatNumber(hundredths / HUNDREDTHS);
}

/** The ledger keeps sums and not coins, so a sum counts as the fewest coins that make it. */
function coinsIn(sum: number, coins: readonly Coin[]): number {
  let left = sum;
  let count = 0;
  for (const { worth } of coins) {
    count += Math.floor(left / worth);
    left %= worth;
  }
  return count;
}

/**
 * How many more coins than that a holder has, since a hoard weighs as it was found until it is home.
 * The purse has it first, and what the purse no longer has is with the heroes.
 */
function smallChangeOf(table: Table, holder: string, carried: number): number {
  const finds = notYetHome(stateOf(table).haul).flatMap(({ held, coinCount }) => {
    const worth = sumOf(held, ({ kind, amount }) => (kind === 'coin' ? amount : 0));
    return coinCount && worth > 0
      ? { worth, more: coinCount - coinsIn(worth, table.rules.coins) }
      : [];
  });
  if (finds.length === 0 || carried === 0) return 0;
  const found = sumOf(finds, ({ worth }) => worth);
  const carriedBy = (isPurse: boolean): number =>
    sumOf(coinCarried(table), (held) =>
      (held.holder === PURSE) === isPurse ? amountCarried(table, held) : 0,
    );
  const handedOut = Math.max(0, found - carriedBy(true));
  const theirs = holder === PURSE ? found : (handedOut * carried) / carriedBy(false);
  return Math.round((sumOf(finds, ({ more }) => more) * Math.min(carried, theirs)) / found);
}

/** Everything that a hero or the purse holds. */
export function weigh(table: Table, holder: string, coinsPerWeight: number): Weighed[] {
  function weightOf({ kind, item }: Holding, carried: number): number | null {
    if (kind === 'coin') {
      const count = coinsIn(carried, table.rules.coins) + smallChangeOf(table, holder, carried);
      return Math.floor((Math.max(0, count) * HUNDREDTHS) / coinsPerWeight);
    }
    const gear = findGear(table, item);
    return gear ? Math.round(gear.weight * HUNDREDTHS) * carried : null;
  }
  return table.state.party.holdings
    .filter((held) => held.holder === holder && (held.kind === 'coin' || held.kind === 'item'))
    .map((held) => {
      const carried = amountCarried(table, held);
      return { held, carried, weight: weightOf(held, carried) };
    });
}

/** What they carry that the gear list does not know, and that so slows nobody. */
export function unweighedItems(table: Table, holders: readonly string[]): Holding[] {
  return table.state.party.holdings.filter(
    (held) =>
      held.kind === 'item' &&
      holders.includes(held.holder) &&
      !findGear(table, held.item) &&
      amountCarried(table, held) > 0,
  );
}

export function totalWeight(lines: readonly Weighed[]): number {
  return sumOf(lines, ({ weight }) => weight ?? 0);
}
