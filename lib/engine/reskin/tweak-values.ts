import type { Tweak } from '@/lib/prep/records/creature';
import { refuse } from '../refusal';
import { formatNumber } from '../words';

/** A tweak's value is text as the GM typed it. These read it, or refuse it. */

export function wholeValue({ value }: Tweak, what: string, least: number, most: number): number {
  const number = /^[+\-−]?\d+$/.test(value) ? Number(value.replace('−', '-')) : NaN;
  if (number >= least && number <= most) return number;
  return refuse(`${what} is a whole number from ${least} to ${formatNumber(most)}.`);
}

/** A sign is required, since a bare 5 could as well mean "+5 to hit" as "5 more". */
export function shiftValue(tweak: Tweak, what: string): number {
  if (!/^[+\-−]/.test(tweak.value)) refuse(`${what} goes up or down: write +2 or -1.`);
  return wholeValue(tweak, `The change to ${what.toLowerCase()}`, -20, 20);
}

export function textValue({ value }: Tweak, ask: string): string {
  return value || refuse(ask);
}

export function chosenValue<Choice extends string>(
  value: string,
  what: string,
  choices: readonly Choice[],
): Choice {
  const chosen = choices.find((choice) => choice === value.toLowerCase());
  return chosen ?? refuse(`${what} is one of: ${choices.join(', ')}.`);
}

/** Each value once, in the order met. */
export function distinctList(values: readonly string[]): string {
  return [...new Set(values)].join(', ') || 'none';
}
