import { TIME_STEPS, type TimeStep } from '@/lib/prep/records/check';
import { counted } from '../words';

export const UNSEARCHED_PENALTY = 10;

/** Something added to a roll, or taken from it, and why. */
export interface Modifier {
  amount: number;
  reason: string;
}

/** "an hour", "ten minutes". */
export function timeInWords(time: TimeStep): string {
  if (time === 'ten minutes') return time;
  return time === 'hour' ? 'an hour' : `a ${time}`;
}

/** Taking longer than the task needs earns nothing. */
function stepsHurried(takes: TimeStep, spent: TimeStep): number {
  return Math.max(0, TIME_STEPS.indexOf(spent) - TIME_STEPS.indexOf(takes));
}

export function hurryModifier(takes: TimeStep, spent: TimeStep, penalty: number): Modifier {
  const steps = stepsHurried(takes, spent);
  const times = `${timeInWords(takes)} to ${timeInWords(spent)}`;
  return {
    amount: 0 - steps * penalty,
    reason: `hurried from ${times}: ${counted(steps, 'step')} × ${penalty}`,
  };
}
