import * as z from 'zod';
import { tablesIn } from '@/lib/places/tables/roll-table';
import { idSchema } from '@/lib/prep/records/fields';
import { rosterLineSchema } from '@/lib/prep/records/planned-fight';
import { defineCommand } from '../command';
import { say } from '../events';
import { openingSchema } from '../fight/start-fight';
import { tell } from '../play';
import { refuse } from '../refusal';
import { drawOn, typedTotalSchema } from './draw-on';
import { fightWith } from './fight-with';

const MOST_LINES = 100;

/** Like a loose roll it changes nothing, so it is logged but is no undo step. */
const rollOnTable = defineCommand({
  schema: z.object({
    type: z.literal('randomTable.roll'),
    tableId: idSchema,
    total: typedTotalSchema,
  }),
  run(play, { tableId, total }) {
    const table = tablesIn(play.prep)(tableId) ?? refuse('That table is no longer in the prep.');
    const drawn = drawOn(play, table, total);
    const words = [drawn.text || drawn.draws.at(0)?.total, drawn.problem].flatMap(
      (part) => part ?? [],
    );
    const working = drawn.draws.map((draw) => `${draw.name}: ${draw.working.join('; ')}`);
    tell(play, say`${table.name}: ${words.join(' · ')}`, { working, drawn });
    return 'a roll';
  },
});

const fightEncounter = defineCommand({
  schema: openingSchema.extend({
    type: z.literal('fight.encounter'),
    roster: z
      .array(rosterLineSchema)
      .max(MOST_LINES, 'That is too many kinds of creature for one fight.'),
  }),
  run: (play, { roster, ...opening }) => fightWith(play, roster, opening),
});

export const RANDOM_TABLE_COMMANDS = [rollOnTable, fightEncounter] as const;
