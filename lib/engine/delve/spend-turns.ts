import { TURN_MINUTES } from '@/lib/places/clock';
import { turnsUntilCheck } from '@/lib/places/delve/reminders';
import { say } from '../events';
import type { Play } from '../play';
import { tellOfDelve, whereThePartyIs } from './in-the-site';
import { checkForWanderers, wanderingTableOf } from './wandering';

export type Pace = 'active' | 'resting';

/** A new delve counts from nothing. */
export function beginCounting({ state: { delve } }: Play): void {
  Object.assign(delve, { turn: 0, sinceCheck: 0, sinceRest: 0, isFleeing: false, encounter: null });
}

/**
 * Counts off turns in a site, making each wandering check as it falls. Returns how many were
 * spent, since a meeting cuts short anything but a rest.
 */
export function spendTurns(play: Play, turns: number, pace: Pace): number {
  const where = whereThePartyIs(play);
  if (!where) return turns;
  const { delve, clock } = play.state;
  const section = where.site.sectionOf(where.room);
  const hasTable = typeof wanderingTableOf(play, where) !== 'string';
  const waitsForGm = hasTable && play.settings.foeRolls === 'gm';
  // A sound is over by the next turn. Creatures wait for the GM's word.
  if (delve.encounter?.meeting === null) delve.encounter = null;

  let isChecking = true;
  for (let spent = 1; spent <= turns; spent++) {
    delve.turn += 1;
    delve.sinceCheck += 1;
    delve.sinceRest = pace === 'resting' ? 0 : delve.sinceRest + 1;
    if (turnsUntilCheck(delve, section) !== 0) continue;
    if (waitsForGm) {
      if (isChecking) tellOfDelve(play, say`A wandering check is due: roll a d6`);
      if (pace === 'active') return spent;
      isChecking = false;
    } else if (isChecking) {
      const isMet = checkForWanderers(play, where, clock.minutes + spent * TURN_MINUTES);
      if (isMet && pace === 'active') return spent;
      // One meeting is enough for a rest, and a missing table needs saying only once.
      isChecking = hasTable && !isMet;
    } else {
      delve.sinceCheck = 0;
    }
  }
  return turns;
}
