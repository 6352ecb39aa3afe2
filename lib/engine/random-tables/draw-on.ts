import * as z from 'zod';
import { rollTable, tablesIn, textOf } from '@/lib/places/tables/roll-table';
import type { RandomTable } from '@/lib/prep/records/random-table';
import type { Drawn } from '../drawn';
import type { Play } from '../play';
import { refuse } from '../refusal';

/** What the GM's own dice came to. Left out, the app rolls. */
export const typedTotalSchema = z.int('Type your roll as a whole number.').optional();

export function drawOn(play: Play, first: RandomTable, typed?: number): Drawn {
  const roll = rollTable(first, tablesIn(play.prep), play.dice, typed);
  // A slip of the finger is no roll.
  if (typed !== undefined && roll.draws.length === 0 && roll.problem) refuse(roll.problem);
  const lines = roll.draws
    .flatMap(({ creatures }) => creatures)
    .filter(({ count }) => count !== '0');
  return {
    tableId: first.id,
    name: first.name,
    text: textOf(roll),
    // One row can come up twice, and its lines must still be told apart.
    creatures: lines.map((line, place) => ({ ...line, id: `m${place + 1}` })),
    draws: roll.draws.map(({ table, depth, total, working }) => ({
      name: table.name,
      depth,
      total,
      working,
    })),
    problem: roll.problem,
  };
}
