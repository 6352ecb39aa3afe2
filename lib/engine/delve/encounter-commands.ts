import * as z from 'zod';
import { rollDice } from '@/lib/dice';
import { reactionOf } from '@/lib/places/delve/reaction';
import { isAtLarge, residentsOf } from '@/lib/places/roster';
import { idSchema } from '@/lib/prep/records/fields';
import { MAX_COMBATANTS } from '@/lib/prep/roster-count';
import { defineCommand } from '../command';
import { say } from '../events';
import { openingSchema } from '../fight/start-fight';
import { openGroup } from '../places/site-in-play';
import type { Play } from '../play';
import { typedTotalSchema } from '../random-tables/draw-on';
import { fightWith } from '../random-tables/fight-with';
import { refuse } from '../refusal';
import type { Encounter, Meeting } from '../state/delve';
import { whoIsHere } from '../state/party';
import { activeFight } from '../state/table-state';
import { listOf } from '../words';
import { requireInSite, tellOfDelve, typedDieSchema } from './in-the-site';
import { checkForWanderers, rollEncounter, surpriseWords, wanderingTableOf } from './wandering';

const GONE = 'That encounter is over.';

function requireMeeting(play: Play): { encounter: Encounter; meeting: Meeting } {
  const { encounter } = play.state.delve;
  return encounter?.meeting ? { encounter, meeting: encounter.meeting } : refuse(GONE);
}

/** For a noise that would draw attention, or for the check that waits on a real die. */
const checkNow = defineCommand({
  schema: z.object({ type: z.literal('delve.check'), roll: typedDieSchema }),
  run(play, { roll }) {
    checkForWanderers(play, requireInSite(play), play.state.clock.minutes, roll);
    return 'a wandering check';
  },
});

const rollAgain = defineCommand({
  schema: z.object({ type: z.literal('encounter.roll'), total: typedTotalSchema }),
  run(play, { total }) {
    const where = requireInSite(play);
    const table = wanderingTableOf(play, where);
    if (typeof table === 'string') refuse(`${table}.`);
    rollEncounter(play, where, table, play.state.clock.minutes, total);
    return 'rolling an encounter';
  },
});

const COUNT = `Their number is from 1 to ${MAX_COMBATANTS}.`;
const REACTION = 'A reaction is from 2 to 12.';

export const overrulingSchema = z.object({
  isPartySurprised: z.boolean(),
  areTheySurprised: z.boolean(),
  reaction: z.int(REACTION).min(2, REACTION).max(12, REACTION),
  /** By the id of each line. */
  counts: z.record(idSchema, z.int(COUNT).min(1, COUNT).max(MAX_COMBATANTS, COUNT)).default({}),
});

const overrule = defineCommand({
  schema: overrulingSchema.extend({ type: z.literal('encounter.set') }),
  run(play, { isPartySurprised, areTheySurprised, reaction, counts }) {
    const { encounter } = requireMeeting(play);
    const meeting = { isPartySurprised, areTheySurprised, reaction };
    encounter.meeting = meeting;
    for (const line of encounter.drawn.creatures) {
      line.count = String(counts[line.id] ?? line.count);
    }
    const words = `${surpriseWords(meeting)}, and they are ${reactionOf(reaction)}`;
    encounter.working.push(`Set by hand: ${words}`);
    tellOfDelve(play, say`The encounter is set by hand. ${words}`);
    return 'changing the encounter';
  },
});

const fightThem = defineCommand({
  schema: openingSchema.extend({ type: z.literal('encounter.fight') }),
  run(play, { entrants: typed, ...opening }) {
    const { encounter, meeting } = requireMeeting(play);
    const { siteId, roomId, drawn } = encounter;
    function entrant(id: string, isSurprised: boolean): (typeof typed)[number] {
      const own = typed.find((each) => each.id === id);
      return { id, initiative: null, ...own, surprised: isSurprised || own?.surprised === true };
    }
    const entrants = [
      ...whoIsHere(play.state.party).map(({ id }) => entrant(id, meeting.isPartySurprised)),
      ...drawn.creatures.map(({ id }) => entrant(id, meeting.areTheySurprised)),
    ];
    const isNew = activeFight(play.state) === undefined;
    const label = fightWith(play, drawn.creatures, { ...opening, entrants });
    const fight = activeFight(play.state);
    if (isNew && fight) fight.place = { siteId, roomId };
    play.state.delve.encounter = null;
    return label;
  },
});

const letGo = defineCommand({
  schema: z.object({ type: z.literal('encounter.end') }),
  run(play) {
    if (!play.state.delve.encounter) refuse(GONE);
    play.state.delve.encounter = null;
    tellOfDelve(play, say`The encounter passes`);
    return 'letting the encounter pass';
  },
});

/** One roll for all the keyed groups that stand with the party. */
const react = defineCommand({
  schema: z.object({ type: z.literal('encounter.react') }),
  run(play) {
    const { site, room } = requireInSite(play);
    const met = residentsOf(site, play.state)
      .filter(isAtLarge)
      .filter((resident) => resident.room.id === room.id);
    if (met.length === 0) refuse('Nobody is here with the party.');
    const { total, working } = rollDice('2d6', play.dice);
    for (const { group } of met) openGroup(play, site, group.id).reaction = total;
    const who = listOf(met.map(({ group }) => group.name));
    tellOfDelve(play, say`Reaction of ${who}: ${working}, ${reactionOf(total)}`);
    return 'the reaction roll';
  },
});

export const ENCOUNTER_COMMANDS = [checkNow, rollAgain, overrule, fightThem, letGo, react] as const;
