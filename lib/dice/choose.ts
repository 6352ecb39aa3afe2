import type { DiceSource } from './source';

/** A whole number from `least` to `most`. */
export function between(dice: DiceSource, least: number, most: number): number {
  return least - 1 + dice(most - least + 1);
}

export function percent(dice: DiceSource, chance: number): boolean {
  return dice(100) <= chance;
}

export function oneOf<Item>(dice: DiceSource, items: readonly Item[]): Item {
  const item = items[dice(items.length) - 1];
  if (item === undefined) throw new Error('There is nothing to choose from.');
  return item;
}

export function shuffled<Item>(dice: DiceSource, items: readonly Item[]): Item[] {
  const left = [...items];
  return items.flatMap(() => left.splice(dice(left.length) - 1, 1));
}
