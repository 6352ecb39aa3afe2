// A starter's monsters come up in several rooms, and the same joke twice reads as a mistake.
import type { DiceSource } from '@/lib/dice';
import { rollTable, textOf, type TableRoll } from '../tables/roll-table';
import { isSaidIn } from './said-before';

/** A small table runs out of lines that are new, and may then repeat itself. */
const TRIES = 24;

/** Their habits are told once on a level, and what they are doing is rolled until it is new. */
export function freshNote(roll: TableRoll, notes: readonly string[], dice: DiceSource): string {
  const [habits, first] = roll.draws;
  if (!habits || !first) return textOf(roll);
  const isSaid = (text: string): boolean => isSaidIn(notes, text);
  let doing = first.text;
  for (let tries = 0; tries < TRIES && isSaid(doing); tries++) {
    doing = textOf(rollTable(first.table, () => undefined, dice)) || doing;
  }
  return isSaid(habits.text) ? doing : `${habits.text} ${doing}`;
}
