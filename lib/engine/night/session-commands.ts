import * as z from 'zod';
import { findRecord } from '@/lib/prep/records';
import { idSchema } from '@/lib/prep/records/fields';
import { requireHero } from '../actors';
import { defineCommand } from '../command';
import { say } from '../events';
import { setAside } from '../fight/open-fight';
import { heroIdsSchema } from '../ledger/share-out';
import { tell, type Play } from '../play';
import { refuse } from '../refusal';
import { whoIsHere, type Hero } from '../state/party';
import { activeFight, type Night } from '../state/table-state';

/** A night that has been played is still this campaign's after its prep is deleted. */
export function requireSession(play: Play, sessionId: string): void {
  const wasPlayed = play.state.nights.played.some((night) => night.sessionId === sessionId);
  if (!wasPlayed && !findRecord(play.prep, 'session', sessionId)) {
    refuse('That session is no longer in the prep.');
  }
}

function sessionName(play: Play, sessionId: string): string {
  const session = findRecord(play.prep, 'session', sessionId);
  return session ? `session ${session.number}` : 'the session';
}

function nightOf(play: Play, sessionId: string): Night {
  const { played } = play.state.nights;
  const known = played.find((night) => night.sessionId === sessionId);
  if (known) return known;
  const night: Night = { sessionId, startedAt: null, endedAt: null, came: [] };
  played.push(night);
  return night;
}

function signIn(night: Night, heroes: readonly Hero[]): void {
  const newcomers = heroes.filter((hero) => !night.came.some(({ id }) => id === hero.id));
  night.came.push(...newcomers.map(({ id, name }) => ({ id, name })));
}

function endNight(play: Play, sessionId: string): Night {
  const night = nightOf(play, sessionId);
  if (night.endedAt !== null) return night;
  tell(play, say`End of ${sessionName(play, sessionId)}`);
  night.endedAt = play.time;
  signIn(night, whoIsHere(play.state.party));
  const { nights } = play.state;
  const fight = activeFight(play.state);
  // A night that was never started may still have had a fight, which is this night's to leave.
  if (fight && (nights.sessionId ?? fight.sessionId) === sessionId) {
    // Its XP so far belongs here, even if it began before the night did.
    fight.sessionId = sessionId;
    setAside(play);
  }
  if (nights.sessionId === sessionId) {
    nights.sessionId = null;
    play.state.now.lastFightId = null;
  }
  return night;
}

export const startSession = defineCommand({
  schema: z.object({ type: z.literal('session.start'), sessionId: idSchema }),
  run(play, { sessionId }) {
    const { nights } = play.state;
    const name = sessionName(play, sessionId);
    if (nights.sessionId === sessionId) refuse('That session is under way already.');
    if (nights.sessionId !== null) endNight(play, nights.sessionId);

    const night = nightOf(play, sessionId);
    // Reopening a night carries on with it, and so must not cost the GM any undo steps.
    play.output.startsSession = night.startedAt === null;
    night.startedAt ??= play.time;
    night.endedAt = null;
    signIn(night, whoIsHere(play.state.party));
    nights.sessionId = sessionId;
    tell(play, say`Start of ${name}`);
    if (play.output.startsSession) play.output.cue = { kind: 'newNight' };
    return `starting ${name}`;
  },
});

/** Also closes a night that was never started here, and corrects who came to one that has ended. */
export const endSession = defineCommand({
  schema: z.object({
    type: z.literal('session.end'),
    sessionId: idSchema,
    cameIds: heroIdsSchema.optional(),
  }),
  run(play, { sessionId, cameIds }) {
    const name = sessionName(play, sessionId);
    const wasOver = nightOf(play, sessionId).endedAt !== null;
    const wasUnderWay = play.state.nights.sessionId === sessionId;
    const night = endNight(play, sessionId);
    if (cameIds) {
      night.came = night.came.filter(({ id }) => cameIds.includes(id));
      const added = cameIds.filter((cameId) => !night.came.some(({ id }) => id === cameId));
      signIn(
        night,
        [...new Set(added)].map((id) => requireHero(play, id)),
      );
    }
    // Being absent lasts one night. Reserve is for longer.
    const isLatest = !wasOver && play.state.nights.sessionId === null;
    for (const hero of play.state.party.heroes) {
      // One who came to a night on paper, and is marked absent now, is missing the next.
      const missedIt = !night.came.some(({ id }) => id === hero.id);
      if (wasUnderWay || (isLatest && missedIt)) hero.absent = false;
    }
    return wasOver ? `changing who came to ${name}` : `ending ${name}`;
  },
});
