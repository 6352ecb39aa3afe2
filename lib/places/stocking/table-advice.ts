import { diceProblem, diceRange } from '@/lib/dice';
import type { RandomTable } from '@/lib/prep/records/random-table';
import type { Slot } from './section-tables';

const MOST_MONSTER_ROWS = 20;
const A_PRICE = /\d\s*([cseg]p|pp|gold|silver)\b/i;

function monsterAdvice({ dice, rows }: RandomTable): string | null {
  if (rows.length > MOST_MONSTER_ROWS) {
    return `It has ${rows.length} rows. Past about ${MOST_MONSTER_ROWS}, a section loses its character.`;
  }
  if (rows.length > 0 && rows.every((row) => row.creatures.length + row.tableIds.length === 0)) {
    return 'No row names a creature, so its groups will have nobody to fight with.';
  }
  if (diceProblem(dice) || rows.length >= 6) return null;
  const { min, max } = diceRange(dice);
  return max - min < 5
    ? 'So few results will repeat from room to room. A d6 to a d10 is usual.'
    : null;
}

/** Where a table strays from what suits its slot. It is advice, and stops nothing. */
export function adviceOn(table: RandomTable, slot: Slot): string | null {
  if (slot === 'monsters') return monsterAdvice(table);
  if (slot === 'dressing' && table.rows.some(({ text }) => A_PRICE.test(text))) {
    return 'A row names a price. Dressing is outside the budget, so it should be worth nothing.';
  }
  const putsNothing = table.rows.every((row) => row.puts.length + row.tableIds.length === 0);
  if (slot === 'frequency' && putsNothing) {
    return 'No row puts a monster, treasure or a trap in a room, so every room will be empty.';
  }
  return null;
}
