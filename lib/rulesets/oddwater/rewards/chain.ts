import * as z from 'zod';
import { signed } from '@/lib/dice';
import { lookUp } from '@/lib/engine/fields';
import { wholeNumber } from '@/lib/engine/inputs';
import { sumOf } from '@/lib/engine/numbers';
import { formatNumber } from '@/lib/engine/words';
import type { Company } from '../company';
import type { House } from '../house';
import { percentUp } from '../percent';
import { TIERS, tierSchema, type Tier } from '../tiers';

const NATURAL_20_PERCENT = 10;
const RESTED_PERCENT = 10;

const adjustmentSchema = wholeNumber('An adjustment', -100, 10_000).default(0);

/** Percents more, or less, each on its own channel. */
export const adjustmentsSchema = z.object({ gold: adjustmentSchema, xp: adjustmentSchema });

/** The circumstances that scale any reward. */
export const scalingSchema = z.object({
  tier: tierSchema,
  benefits: adjustmentsSchema,
  encounter: adjustmentsSchema,
  isRested: z.boolean(),
});

export type Adjustments = z.infer<typeof adjustmentsSchema>;
export type Scaling = z.infer<typeof scalingSchema>;
export type Channel = keyof Adjustments;

/** What only a successful d20 check adds. */
export interface Daring {
  riskPercent: number;
  isNatural20: boolean;
}

export const NO_ADJUSTMENTS: Adjustments = { gold: 0, xp: 0 };
export const NO_DARING: Daring = { riskPercent: 0, isNatural20: false };

export function scalingFor(
  company: Company,
  house: House,
  tier: Tier | null = null,
  encounter = NO_ADJUSTMENTS,
): Scaling {
  const held = company.benefits.flatMap((id) => lookUp(house.benefits, id) ?? []);
  const benefits = {
    gold: sumOf(held, ({ goldPercent }) => goldPercent),
    xp: sumOf(held, ({ xpPercent }) => xpPercent),
  };
  return { tier: tier ?? company.tier, benefits, encounter, isRested: company.isRested };
}

function stepsOf(
  channel: Channel,
  scaling: Scaling,
  daring: Daring,
): { name: string; percent: number }[] {
  const { name: tierName, rewardPercent } = TIERS[scaling.tier];
  const bonuses = [
    { name: 'Company', bonus: scaling.benefits[channel] },
    { name: 'encounter', bonus: scaling.encounter[channel] },
    { name: 'risk', bonus: daring.riskPercent },
    { name: 'natural 20', bonus: daring.isNatural20 ? NATURAL_20_PERCENT : 0 },
    { name: 'Rested', bonus: scaling.isRested && channel === 'xp' ? RESTED_PERCENT : 0 },
  ];
  return [
    {
      name: rewardPercent === 100 ? tierName : `${tierName} ${rewardPercent}%`,
      percent: rewardPercent,
    },
    ...bonuses
      .filter(({ bonus }) => bonus !== 0)
      .map(({ name, bonus }) => ({ name: `${name} ${signed(bonus)}%`, percent: 100 + bonus })),
  ];
}

/** Rounds up at each step: "XP: 10 → 18 (Advanced 180%) → 23 (risk +25%)". */
export function rewardChain(
  channel: Channel,
  base: number,
  scaling: Scaling,
  daring = NO_DARING,
): { amount: number; working: string } {
  let amount = base;
  let working = `${channel === 'xp' ? 'XP' : 'Gold'}: ${formatNumber(base)}`;
  for (const { name, percent } of stepsOf(channel, scaling, daring)) {
    amount = percentUp(amount, percent);
    working += percent === 100 ? ` (${name})` : ` → ${formatNumber(amount)} (${name})`;
  }
  return { amount, working };
}
