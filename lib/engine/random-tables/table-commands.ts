import { z } from 'zod';
import { encounterOf } from '@/lib/places/tables/encounter';
import { rollTable, tablesIn, textOf, type TableRoll } from '@/lib/places/tables/roll-table';
import { idSchema } from '@/lib/prep/records/fields';
import { rosterLineSchema, type RosterLine } from '@/lib/prep/records/planned-fight';
import type { RandomTable } from '@/lib/prep/records/random-table';
import { defineCommand } from '../command';
import type { Drawn } from '../drawn';
import { say } from '../events';
import { admit, describeGroups } from '../fight/arrivals';
import { openFight } from '../fight/open-fight';
import { checkFightSize, musterLine } from '../fight/recruits';
import { joinBattle, openingSchema } from '../fight/start-fight';
import { ensureTurn } from '../fight/turns';
import { tell, type Play } from '../play';
import { refuse } from '../refusal';
import type { Fight } from '../state/fight';
import { activeFight } from '../state/table-state';

const MOST_LINES = 100;

function drawnFrom({ id, name }: RandomTable, roll: TableRoll): Drawn {
  const lines = roll.draws
    .flatMap(({ creatures }) => creatures)
    .filter(({ count }) => count !== '0');
  return {
    tableId: id,
    name,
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

/** Like a loose roll it changes nothing, so it is logged but is no undo step. */
const rollOnTable = defineCommand({
  schema: z.object({ type: z.literal('randomTable.roll'), tableId: idSchema }),
  run(play, { tableId }) {
    const findTable = tablesIn(play.prep);
    const table = findTable(tableId) ?? refuse('That table is no longer in the prep.');
    const drawn = drawnFrom(table, rollTable(table, findTable, play.dice));
    const words = [drawn.text || drawn.draws.at(0)?.total, drawn.problem].flatMap(
      (part) => part ?? [],
    );
    const working = drawn.draws.map((draw) => `${draw.name}: ${draw.working.join('; ')}`);
    tell(play, say`${table.name}: ${words.join(' · ')}`, { working, drawn });
    return 'a roll';
  },
});

function joinIn(play: Play, fight: Fight, roster: RosterLine[]): string {
  const groups = roster
    .map((line) => musterLine(play, fight, line))
    .filter(({ length }) => length > 0);
  if (groups.length === 0) refuse('None of them turns up.');
  const who = describeGroups(groups);
  tell(play, say`Joining the fight: ${who}`);
  admit(
    play,
    fight,
    groups.map((combatants) => ({ combatants })),
  );
  checkFightSize(fight);
  ensureTurn(play, fight);
  return `adding ${who}`;
}

/** Creatures that came up join the fight on the table or, if there is none, begin one. */
const fightEncounter = defineCommand({
  schema: openingSchema.extend({
    type: z.literal('fight.encounter'),
    roster: z
      .array(rosterLineSchema)
      .max(MOST_LINES, 'That is too many kinds of creature for one fight.'),
  }),
  run(play, { roster, ...opening }) {
    if (!roster.some(({ creatureId }) => play.creature(creatureId))) {
      refuse('None of those creatures is in the bestiary.');
    }
    const onTable = activeFight(play.state);
    if (onTable) return joinIn(play, onTable, roster);
    const plan = encounterOf(roster);
    const fight = openFight(play);
    fight.name = plan.name;
    return joinBattle(play, fight, plan, opening);
  },
});

export const RANDOM_TABLE_COMMANDS = [rollOnTable, fightEncounter] as const;
