import * as z from 'zod';
import { idSchema } from '@/lib/prep/records/fields';
import { defineCommand } from '../command';
import { say } from '../events';
import { requireFight, tell, type Play } from '../play';
import { refuse } from '../refusal';
import type { Fight } from '../state/fight';
import { siteOfFight } from '../state/party-site';
import { activeFight } from '../state/table-state';
import { keepBriefing } from './briefing';

const MAX_OPEN_FIGHTS = 50;

/** Keeps the fight on the table, if there is one, exactly as it stands. */
export function setAside(play: Play): void {
  const fight = activeFight(play.state);
  if (!fight) return;
  play.state.now.fightId = null;
  tell(play, say`${fight.name} is paused`);
}

export function emptyFight(id: string, plannedId: string | null, sessionId: string | null): Fight {
  return {
    id,
    plannedId,
    sessionId,
    name: 'Skirmish',
    round: 0,
    turn: null,
    order: [],
    combatants: [],
    markers: [],
    waves: [],
    clearedAway: [],
    publicEvent: null,
  };
}

/** A new, empty fight on the table. Any other is paused, never discarded. */
export function openFight(play: Play, plannedId: string | null = null): Fight {
  if (play.state.fights.length >= MAX_OPEN_FIGHTS) {
    refuse(`${MAX_OPEN_FIGHTS} fights are open already. End a paused one first.`);
  }
  setAside(play);
  play.state.fights.push(emptyFight(play.commandId, plannedId, play.state.nights.sessionId));
  play.state.now.fightId = play.commandId;
  play.state.now.lastFightId = null;
  return requireFight(play);
}

export function putOnTable(play: Play, fight: Fight): string {
  if (play.state.now.fightId !== fight.id) {
    setAside(play);
    play.state.now.fightId = fight.id;
    play.state.now.lastFightId = null;
    tell(play, say`${fight.name} resumes`);
    keepBriefing(play, fight);
    play.rules.fightResumes?.(play);
  }
  play.output.cue = { kind: 'fight', siteId: siteOfFight(play.state, fight) };
  return `resuming ${fight.name}`;
}

export const resumeFight = defineCommand({
  schema: z.object({
    type: z.literal('fight.resume'),
    fightId: idSchema,
    /** The night that it now belongs to if no game session is under way. */
    sessionId: idSchema.optional(),
  }),
  run(play, { fightId, sessionId }) {
    const fight = play.state.fights.find(({ id }) => id === fightId);
    if (!fight) refuse('That fight has ended.');
    fight.sessionId = play.state.nights.sessionId ?? sessionId ?? fight.sessionId;
    return putOnTable(play, fight);
  },
});

export const pauseFight = defineCommand({
  schema: z.object({ type: z.literal('fight.pause') }),
  run(play) {
    const { name } = requireFight(play);
    setAside(play);
    return `pausing ${name}`;
  },
});
