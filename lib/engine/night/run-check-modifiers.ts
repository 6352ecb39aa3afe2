import * as z from 'zod';
import { isChance, type Step } from '@/lib/prep/check-chain';
import { TIME_STEPS, type Check } from '@/lib/prep/records/check';
import { wholeNumber } from '../inputs';
import { sumOf } from '../numbers';
import { hurryModifier, UNSEARCHED_PENALTY, type Modifier } from './hurry';

export const MOST_DISTRUST = 20;

const timeSchema = z.enum(TIME_STEPS).nullable().default(null);

/** What the GM rules about one roll, at the table. */
export const circumstancesSchema = z.object({
  /** Stands in for the check's own time. */
  takes: timeSchema,
  spent: timeSchema,
  /** They might notice it, but are not looking. */
  isUnsearched: z.boolean().default(false),
  /** How far the one being swayed distrusts the other. */
  distrust: wholeNumber('Distrust', 0, MOST_DISTRUST).default(0),
});

export type Circumstances = z.infer<typeof circumstancesSchema>;

export const NO_CIRCUMSTANCES: Circumstances = circumstancesSchema.parse({});

/** It is always the party that rolls, so distrust helps a hero to resist and hinders their plea. */
function distrustModifier({ social }: Check, distrust: number): Modifier | null {
  if (!social) return null;
  return { amount: social.against === 'hero' ? distrust : -distrust, reason: 'distrust' };
}

/** A save is a reflex: it takes no time, and nobody searches with one. Nothing moves a chance. */
export function modifiersOf(
  check: Check,
  step: Step,
  { takes, spent, isUnsearched, distrust }: Circumstances,
  hurryPenalty: number,
): Modifier[] {
  if (isChance(check[step])) return [];
  const usual = takes ?? check.takes;
  const ofTheAttempt = [
    usual && spent ? hurryModifier(usual, spent, hurryPenalty) : null,
    isUnsearched ? { amount: -UNSEARCHED_PENALTY, reason: 'not searching' } : null,
  ];
  return [...(step === 'attempt' ? ofTheAttempt : []), distrustModifier(check, distrust)].filter(
    (modifier): modifier is Modifier => modifier !== null && modifier.amount !== 0,
  );
}

export function bonusFrom(modifiers: readonly Modifier[]): number {
  return sumOf(modifiers, ({ amount }) => amount);
}

/** "− 10 (not searching) + 5 (distrust)" */
export function describeModifiers(modifiers: readonly Modifier[]): string {
  return modifiers
    .map(({ amount, reason }) => `${amount < 0 ? '−' : '+'} ${Math.abs(amount)} (${reason})`)
    .join(' ');
}
