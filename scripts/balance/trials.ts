import { seededDice } from '@/lib/dice';
import { sumOf } from '@/lib/engine/numbers';
import type { Tier } from '@/lib/rulesets/oddwater/tiers';
import { ATLAS_FIGHTS } from './atlas-fights';
import { playFight, type Bout, type Outcome } from './play-fight';

/** The level at which the Company sets out on each book, since levels are bought in Town. */
const LEVEL_FOR_BOOK: Readonly<Record<number, number>> = { 1: 1, 2: 3, 3: 4, 4: 6, 5: 7 };

/** Bounds on the share of fights won, in per cent. A tier with none is only reported. */
const TARGETS: Partial<Record<Tier, { least?: number; most?: number }>> = {
  basic: { least: 70 },
  master: { most: 10 },
};

export interface Trial extends Bout {
  book: number;
}

/** Means over a trial's runs. */
export interface Measure {
  wonPercent: number;
  rounds: number;
  hpLostPercent: number;
}

function tiersFor(book: number): Tier[] {
  return book === 1 ? ['basic', 'advanced', 'master'] : ['basic'];
}

export const TRIALS: readonly Trial[] = ATLAS_FIGHTS.flatMap(({ book, planned }) => {
  const level = LEVEL_FOR_BOOK[book];
  if (level === undefined) throw new Error(`Book ${book} has fights, but no expected level.`);
  return tiersFor(book).map((tier) => ({ book, planned, tier, level }));
});

/** Each trial has dice of its own, so its result is the same whichever others are run. */
export function measure(trial: Trial, runs: number, seed: number): Measure {
  const dice = seededDice(seed);
  const outcomes = Array.from({ length: runs }, () => playFight(trial, dice));
  const mean = (figure: (outcome: Outcome) => number): number => sumOf(outcomes, figure) / runs;
  return {
    wonPercent: mean(({ isWon }) => (isWon ? 100 : 0)),
    rounds: mean(({ rounds }) => rounds),
    hpLostPercent: mean(({ hpLost }) => 100 * hpLost),
  };
}

/** How a win rate misses its tier's target, or null if it does not. */
export function missOf(tier: Tier, wonPercent: number): string | null {
  const { least = 0, most = 100 } = TARGETS[tier] ?? {};
  if (wonPercent < least) return `under ${least}%`;
  return wonPercent > most ? `over ${most}%` : null;
}
