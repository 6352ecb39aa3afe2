import * as z from 'zod';
import { findRecord } from '@/lib/prep/records';
import { idSchema, optionalNameSchema } from '@/lib/prep/records/fields';
import type { PlannedFight } from '@/lib/prep/records/planned-fight';
import { MAX_COMBATANTS, TOO_MANY_COMBATANTS } from '@/lib/prep/roster-count';
import { actorsIn } from '../actors';
import { defineCommand } from '../command';
import { say } from '../events';
import { initiativeSchema } from '../inputs';
import { nightBeingPlayed } from '../night/tonight';
import { newId, tell, type Play } from '../play';
import { refuse } from '../refusal';
import type { Fight } from '../state/fight';
import { siteOfFight } from '../state/party-site';
import { whoIsHere } from '../state/party';
import { activeFight } from '../state/table-state';
import { admit, type Arrival } from './arrivals';
import { keepBriefing } from './briefing';
import { openFight, putOnTable } from './open-fight';
import { settleOrder, slotOf } from './order';
import { heroCombatant, musterRoster } from './recruits';
import { tuneFight } from './tuning';
import { beginFight } from './turns';

/** What the GM typed for one combatant or one roster line. Whatever is left out is rolled. */
const entrantSchema = z.object({
  id: idSchema,
  initiative: initiativeSchema.nullable().default(null),
  surprised: z.boolean().default(false),
  count: z.int().min(0).max(MAX_COMBATANTS, TOO_MANY_COMBATANTS).optional(),
});

type Entrant = z.infer<typeof entrantSchema>;

function arrival(combatants: Arrival['combatants'], entrant: Entrant | undefined): Arrival {
  return { combatants, typed: entrant?.initiative, surprised: entrant?.surprised };
}

function heroArrivals(play: Play, fight: Fight, entrants: Entrant[]): Arrival[] {
  return whoIsHere(play.state.party)
    .filter((hero) => !fight.combatants.some(({ id }) => id === hero.id))
    .map((hero) =>
      arrival(
        [heroCombatant(hero)],
        entrants.find(({ id }) => id === hero.id),
      ),
    );
}

/** What the GM typed counts for those who joined while the fight was being set up, too. */
function enterAgain(play: Play, fight: Fight, entrants: Entrant[]): void {
  for (const actor of actorsIn(play, fight)) {
    const entrant = entrants.find(({ id }) => id === actor.id);
    if (!entrant || (entrant.initiative === null && !entrant.surprised)) continue;
    const typed = entrant.initiative ?? actor.combatant?.initiative ?? null;
    play.rules.enter(play, [{ actors: [actor], typed, surprised: entrant.surprised }]);
    if (entrant.initiative !== null) settleOrder(play, fight, [slotOf(fight, actor.id)?.id ?? '']);
  }
}

function muster(play: Play, fight: Fight, planned: PlannedFight, entrants: Entrant[]): Arrival[] {
  const typedFor = (lineId?: string): Entrant | undefined =>
    entrants.find(({ id }) => id === lineId);
  const arrivals = musterRoster(play, fight, planned.roster, ({ id }) => typedFor(id)?.count).map(
    (group, place) => arrival(group, typedFor(planned.roster[place]?.id)),
  );
  for (const { note, round, roster } of planned.waves) {
    const groups = musterRoster(play, fight, roster).filter(({ length }) => length > 0);
    if (groups.length > 0) fight.waves.push({ id: newId(play), note, round, groups });
  }
  return arrivals;
}

export function requirePlanned(play: Play, id: string): PlannedFight {
  return findRecord(play.prep, 'fight', id) ?? refuse('That fight is no longer in the prep.');
}

/** What the GM says as any fight starts. */
export const openingSchema = z.object({
  /** The night that it belongs to if no game session is under way. */
  sessionId: idSchema.optional(),
  entrants: z.array(entrantSchema).max(MAX_COMBATANTS, TOO_MANY_COMBATANTS).default([]),
  /** What the rule set lets the GM choose. Each stands in for the planned fight's own. */
  terms: z.record(z.string(), z.unknown()).default({}),
});

/** Brings everyone into the fight on the table and begins it. The plan need not be in the prep. */
export function joinBattle(
  play: Play,
  fight: Fight,
  planned: PlannedFight | undefined,
  { sessionId, entrants, terms }: z.output<typeof openingSchema>,
): string {
  fight.sessionId =
    play.state.nights.sessionId ?? sessionId ?? nightBeingPlayed(play.prep, play.state.nights);
  keepBriefing(play, fight, planned);
  tell(play, say`${fight.name} begins`);

  tuneFight(play, fight, { ...planned?.terms, ...terms }, true);
  enterAgain(play, fight, entrants);
  const foes = planned ? muster(play, fight, planned, entrants) : [];
  admit(play, fight, [...heroArrivals(play, fight, entrants), ...foes]);
  beginFight(play, fight);
  play.output.cue = { kind: 'fight', siteId: siteOfFight(play.state, fight) };
  return `starting ${fight.name}`;
}

export const startFight = defineCommand({
  schema: openingSchema.extend({
    type: z.literal('fight.start'),
    /** Without one, this begins the fight being set up, or a new one of the heroes alone. */
    plannedId: idSchema.optional(),
    name: optionalNameSchema,
  }),
  run(play, { plannedId, name, ...opening }) {
    const alreadyOpen = play.state.fights.find((fight) => fight.plannedId === plannedId);
    if (alreadyOpen) return putOnTable(play, alreadyOpen);

    const planned = plannedId === undefined ? undefined : requirePlanned(play, plannedId);
    const onTable = activeFight(play.state);
    const fight = !planned && onTable?.round === 0 ? onTable : openFight(play, plannedId);
    fight.name = name || planned?.name || fight.name;
    return joinBattle(play, fight, planned, opening);
  },
});
