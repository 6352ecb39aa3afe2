import type { Chance, Check, DcRoll } from './records/check';

/** In the order that they are rolled. Each is made by those who failed the one before. */
export const STEPS = ['attempt', 'springs', 'save'] as const;

export type Step = (typeof STEPS)[number];

/** The rolls that a check has. */
export function stepsOf(check: Pick<Check, Step>): Step[] {
  return STEPS.filter((step) => check[step] !== null);
}

export function stepAfter(check: Check, step: Step): Step | undefined {
  return STEPS.slice(STEPS.indexOf(step) + 1).find((later) => check[later] !== null);
}

export function isChance(roll: object | null): roll is Chance {
  return roll !== null && 'in6' in roll;
}

/** The roll of this step, if it is made against a DC. */
export function dcRollOf(check: Check, step: Step): DcRoll | null {
  const roll = check[step];
  return isChance(roll) ? null : roll;
}

/** "2 in 6", "2-in-6", "2/6" or just "2". Null for a blank, and NaN for anything else. */
export function typedChance(text: string): number | null {
  if (text.trim() === '') return null;
  return Number(/^(\d)(?:[ -]*(?:in|\/)[ -]*6)?$/i.exec(text.trim())?.[1]);
}
