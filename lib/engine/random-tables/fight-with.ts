import type * as z from 'zod';
import { encounterOf } from '@/lib/places/tables/encounter';
import type { RosterLine } from '@/lib/prep/records/planned-fight';
import { say } from '../events';
import { admit } from '../fight/arrivals';
import { describeGroups } from '../fight/describe-groups';
import { openFight } from '../fight/open-fight';
import { musterRoster } from '../fight/recruits';
import { joinBattle, type openingSchema } from '../fight/start-fight';
import { ensureTurn } from '../fight/turns';
import { tell, type Play } from '../play';
import { pluralOf } from '../plurals';
import { refuse } from '../refusal';
import type { Fight } from '../state/fight';
import { activeFight } from '../state/table-state';
import { cutTo, listOf } from '../words';

const LONGEST_NAME = 120;

function joinIn(play: Play, fight: Fight, roster: RosterLine[]): string {
  const groups = musterRoster(play, fight, roster).filter(({ length }) => length > 0);
  if (groups.length === 0) refuse('None of them turns up.');
  const who = describeGroups(groups);
  tell(play, say`Joining the fight: ${who}`);
  admit(
    play,
    fight,
    groups.map((combatants) => ({ combatants })),
  );
  ensureTurn(play, fight);
  return `adding ${who}`;
}

/** "Bandits and Ogre". A fight's name can reach the recap, so it leaves out the hidden. */
function whoCame(play: Play, roster: RosterLine[]): string {
  const names = roster.flatMap(({ creatureId, name, count, visibility }) => {
    const block = play.creature(creatureId);
    if (!block || visibility !== 'shown') return [];
    const one = name || play.rules.describeCreature(block).name;
    return count === '1' ? one : pluralOf(one);
  });
  return cutTo(listOf([...new Set(names)]), LONGEST_NAME);
}

/** Creatures that came up join the fight on the table or, if there is none, begin one. */
export function fightWith(
  play: Play,
  roster: RosterLine[],
  opening: z.output<typeof openingSchema>,
): string {
  if (!roster.some(({ creatureId }) => play.creature(creatureId))) {
    refuse('None of those creatures is in the bestiary.');
  }
  const onTable = activeFight(play.state);
  if (onTable) return joinIn(play, onTable, roster);
  const blank = encounterOf(roster);
  const plan = { ...blank, name: whoCame(play, roster) || blank.name };
  const fight = openFight(play);
  fight.name = plan.name;
  return joinBattle(play, fight, plan, opening);
}
