// How a preview stands against its level's budget, which may have changed since the roll.
import { clamp, sumOf } from '@/lib/engine/numbers';
import type { SiteState } from '@/lib/engine/state/site';
import { worthOf } from '@/lib/prep/records/hoard';
import { MAX_TREASURE, type Level } from '@/lib/prep/records/site';
import type { Contents, Previewed } from '@/lib/prep/records/stocking';
import type { Site } from '../../site';
import { budgetOf, GOLD_PER_TREASURE, splitByWeight, type LevelBudget } from '../budget';
import { hoardsIn } from './preview';

/** A locked room is never trimmed or topped up, so its hoard counts as one of the GM's own. */
export interface Standing {
  budget: LevelBudget;
  /** Rolled gold that the budget no longer has room for. */
  excess: number;
  /** Gold that was rolled and not placed. */
  shortfall: number;
  /** The same, for each of the budget's sections. */
  lacks: number[];
  trimmed: Previewed[];
  without: Previewed[];
  /** The least total, in Treasure, that pays for every roll. Null if none would. */
  covering: number | null;
}

export function goldIn({ hoard }: Contents): number {
  return hoard ? worthOf(hoard) : 0;
}

interface Claim {
  /** In unlocked hoards. */
  rolled: number;
  shortfall: number;
}

function excessOf(budget: LevelBudget, claims: Claim[]): number {
  const overShares = sumOf([...budget.sections.entries()], ([place, { left }]) =>
    clamp(-left, 0, claims[place]?.rolled ?? 0),
  );
  const rolled = sumOf(claims, (claim) => claim.rolled);
  return Math.max(overShares, Math.min(-budget.left, rolled));
}

function coveringTotal({ sections }: LevelBudget, claims: Claim[]): number | null {
  const weights = sections.map(({ section }) => section.weight);

  function covers(treasure: number): boolean {
    const shares = splitByWeight(treasure * GOLD_PER_TREASURE, weights);
    const after = sections.map(({ left, share }, place) => {
      const { rolled = 0, shortfall = 0 } = claims[place] ?? {};
      const spare = left - share + (shares[place] ?? 0) - shortfall;
      return { spare, hasRolls: rolled + shortfall > 0 };
    });
    // The GM's own hoards may pass a section's share, so long as the level can pay for them.
    const isEachPaid = after.every(({ spare, hasRolls }) => spare >= 0 || !hasRolls);
    return isEachPaid && sumOf(after, ({ spare }) => spare) >= 0;
  }

  if (!covers(MAX_TREASURE)) return null;
  let [tooLittle, enough] = [-1, MAX_TREASURE];
  while (enough - tooLittle > 1) {
    const middle = Math.floor((tooLittle + enough) / 2);
    if (covers(middle)) enough = middle;
    else tooLittle = middle;
  }
  return enough;
}

export function standingOf(
  site: Site,
  level: Level,
  state: SiteState,
  preview: readonly Previewed[],
): Standing {
  const budget = budgetOf(site, level, state, hoardsIn(preview));
  const unlocked = preview.filter(({ isLocked }) => !isLocked);
  const claims = budget.sections.map(({ section }) => {
    const here = unlocked.filter(({ roomId }) => site.room(roomId)?.sectionId === section.id);
    return { rolled: sumOf(here, goldIn), shortfall: sumOf(here, ({ shortfall }) => shortfall) };
  });
  const short = unlocked.filter(({ shortfall }) => shortfall > 0);
  return {
    budget,
    excess: excessOf(budget, claims),
    shortfall: sumOf(short, ({ shortfall }) => shortfall),
    lacks: claims.map(({ shortfall }) => shortfall),
    trimmed: short.filter(({ hoard }) => hoard),
    without: short.filter(({ hoard }) => !hoard),
    covering: coveringTotal(budget, claims),
  };
}

/** What one more hoard in this section could hold without taking from any other. */
export function spareIn(budget: LevelBudget, sectionId: string): number {
  const left = budget.sections.find(({ section }) => section.id === sectionId)?.left ?? 0;
  return Math.max(0, Math.min(left, budget.left));
}
