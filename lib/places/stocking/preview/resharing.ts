// New weights for a level's sections, when some have run out while others have gold to spare.
import { sumOf } from '@/lib/engine/numbers';
import { MAX_TREASURE } from '@/lib/prep/records/site';
import { GOLD_PER_TREASURE, splitByWeight } from '../budget';
import type { Standing } from './standing';

export interface Resharing {
  treasure: number;
  /** In the order of the budget's sections. */
  weights: number[];
}

/** What the weights may add up to. The roundest that will do is taken. */
const PARTS = [10, 20, 50, 100, 200, 500, 1000];
/** Whole weights cannot always split the very least total finely enough. */
const TOTALS_TRIED = 10;

/**
 * Weights that pay for every roll, from this total or the least above it. Null if they would save
 * nothing over raising the total alone. A weight of 0 is the GM's choice, and stays.
 */
export function resharing({ budget, lacks, covering }: Standing, total: number): Resharing | null {
  if (covering === null || covering <= total) return null;
  const needs = budget.sections.map(({ section, share, left }, place) => ({
    gold: Math.max(share - left + (lacks[place] ?? 0), 0),
    hasShare: section.weight > 0,
  }));
  const needed = sumOf(needs, ({ gold }) => gold);
  const least = Math.max(total, Math.ceil(needed / GOLD_PER_TREASURE));
  const most = Math.min(least + TOTALS_TRIED, covering - 1, MAX_TREASURE);

  for (let treasure = least; treasure <= most; treasure++) {
    const gold = treasure * GOLD_PER_TREASURE;
    const spare = splitByWeight(
      gold - needed,
      needs.map(({ hasShare }) => Number(hasShare)),
    );
    const wanted = needs.map((need, place) =>
      need.hasShare ? need.gold + (spare[place] ?? 0) : 0,
    );
    for (const parts of PARTS) {
      const weights = splitByWeight(parts, wanted).map((weight, place) =>
        needs[place]?.hasShare ? Math.max(weight, 1) : 0,
      );
      const shares = splitByWeight(gold, weights);
      const isPaid = needs.every(
        (need, place) => !need.hasShare || (shares[place] ?? 0) >= need.gold,
      );
      if (isPaid) return { treasure, weights };
    }
  }
  return null;
}
