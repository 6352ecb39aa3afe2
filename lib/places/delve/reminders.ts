import type { Delve, Light } from '@/lib/engine/state/delve';
import type { DelveSettings } from '@/lib/prep/delve-settings';
import type { Section } from '@/lib/prep/records/site';

/** The turns that are left before the one for rest. Null if the campaign has no such rule. */
export function turnsUntilRest({ sinceRest }: Delve, { restEvery }: DelveSettings): number | null {
  return restEvery === 0 ? null : Math.max(0, restEvery - 1 - sinceRest);
}

/** Null in a section where nothing wanders. At 0 the check waits for the GM's own die. */
export function turnsUntilCheck({ sinceCheck }: Delve, { checkEvery }: Section): number | null {
  return checkEvery === 0 ? null : Math.max(0, checkEvery - sinceCheck);
}

export function isFailing({ isLit, turnsLeft }: Light): boolean {
  return isLit && turnsLeft === 1;
}

/** A party that has never lit anything is taken to see by other means. */
export function isInTheDark({ lights }: Delve): boolean {
  return lights.length > 0 && !lights.some(({ isLit }) => isLit);
}
