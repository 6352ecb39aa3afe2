import type { DiceSource } from '@/lib/dice';

export function pick<Entry>(entries: readonly Entry[], dice: DiceSource): Entry {
  const entry = entries[dice(entries.length) - 1];
  if (entry === undefined) throw new Error('There is nothing to pick from.');
  return entry;
}

/** A whole number from `least` to `most`. */
export function between(least: number, most: number, dice: DiceSource): number {
  return least + dice(most - least + 1) - 1;
}
