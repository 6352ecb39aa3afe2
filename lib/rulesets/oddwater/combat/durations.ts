import { ownTurns } from '@/lib/engine/actor/conditions';
import { actorsIn, findActor, type Actor } from '@/lib/engine/actors';
import { requireFight } from '@/lib/engine/play';
import { activeSlot, type Fight } from '@/lib/engine/state/fight';
import { activeFight } from '@/lib/engine/state/table-state';
import type { Condition, Countdown } from '@/lib/engine/state/vitals';
import { STATUS_KINDS, statusNamed, type StatusName } from '../statuses';
import { tuningIn } from '../tuning';
import type { OddwaterPlay } from '../types';

export interface Affliction {
  name: StatusName;
  turns: number;
  user: Actor;
  target: Actor;
  /** What is left of the same status, if they have it already. */
  running: Countdown | null | undefined;
}

export function isIn(fight: Fight | undefined, { id }: Actor): fight is Fight {
  return fight?.combatants.some((combatant) => combatant.id === id) ?? false;
}

/** Reapplying refreshes. It never adds, and never cuts a longer spell of the same status short. */
export function lasting(
  fight: Fight,
  { name, turns, user, target, running }: Affliction,
): Countdown {
  if (STATUS_KINDS[name] === 'stance') {
    const { id: anchor, name: whose } = isIn(fight, user) ? user : target;
    return { fightId: fight.id, anchor, edge: 'start', left: 1, whose: `${whose}'s` };
  }
  const fresh = ownTurns(fight, target.id, turns);
  const isMidTurn = fresh.ownTurns === 'underWay' && running?.ownTurns === 'counting';
  // A turn that the status already holds stays held, and is none of the new ones.
  const refreshed: Countdown = isMidTurn
    ? { ...fresh, left: turns + 1, ownTurns: 'counting' }
    : fresh;
  return { ...refreshed, left: Math.max(refreshed.left, running?.left ?? 0) };
}

/**
 * Sets each of someone's statuses running in the fight on the table. One with no duration, added by
 * hand or gained from a challenge, gets its usual one. One from a paused fight keeps what it has left,
 * and one that lasts a stretch of game time is left to the clock.
 */
export function timeStatuses(play: OddwaterPlay, target: Actor, replaced?: Condition): void {
  const fight = activeFight(play.state);
  if (!isIn(fight, target)) return;
  const { statuses } = tuningIn(play, fight).house;
  const up = findActor(play, activeSlot(fight)?.members[0] ?? '');
  for (const condition of target.vitals.conditions) {
    const name = statusNamed(condition.name);
    const { countdown, minutesLeft } = condition;
    if (!name || minutesLeft !== undefined || countdown?.fightId === fight.id) continue;
    const isAnothers = !countdown && (name === 'Guard' || name === 'Shield Wall');
    condition.countdown = lasting(fight, {
      name,
      turns: countdown?.left ?? statuses[name].turns,
      user: (isAnothers && up) || target,
      target,
      running: replaced?.name === name ? replaced.countdown : null,
    });
  }
}

export function timeEveryone(play: OddwaterPlay): void {
  for (const actor of actorsIn(play, requireFight(play))) timeStatuses(play, actor);
}
