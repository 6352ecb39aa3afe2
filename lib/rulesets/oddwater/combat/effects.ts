import { addCondition, ownTurns } from '@/lib/engine/actor/conditions';
import { findActor, isOut, type Actor } from '@/lib/engine/actors';
import { say } from '@/lib/engine/events';
import { tell } from '@/lib/engine/play';
import type { RollResult } from '@/lib/engine/rolls';
import { activeSlot, type Fight } from '@/lib/engine/state/fight';
import { activeFight } from '@/lib/engine/state/table-state';
import type { Countdown } from '@/lib/engine/state/vitals';
import { sameName } from '@/lib/engine/words';
import { defencesOf } from '../actor-state';
import { STATUS_KINDS, statusNamed, type StatusName } from '../statuses';
import { tuningIn } from '../tuning';
import type { OddwaterPlay } from '../types';
import { battleOf } from './battle';
import type { Deed, TaskAt } from './tasks';

function isIn(fight: Fight | undefined, { id }: Actor): fight is Fight {
  return fight?.combatants.some((combatant) => combatant.id === id) ?? false;
}

/** Reapplying refreshes. It never adds, and never cuts a longer spell of the same status short. */
function lasting(
  fight: Fight,
  name: StatusName,
  turns: number,
  user: Actor,
  target: Actor,
): Countdown {
  if (STATUS_KINDS[name] === 'stance') {
    const { id: anchor, name: whose } = isIn(fight, user) ? user : target;
    return { fightId: fight.id, anchor, edge: 'start', left: 1, whose: `${whose}'s` };
  }
  const running = target.vitals.conditions.find((each) => each.name === name)?.countdown;
  return ownTurns(fight, target.id, Math.max(turns, running?.ownTurns ? running.left : 0));
}

export function isImmune(target: Actor, condition: string): boolean {
  return defencesOf(target).immunities.some((each) => sameName(each, condition));
}

/**
 * Gives the usual duration to each status that has none: one that the GM added by hand, or that a
 * hero brings into the fight from a challenge.
 */
export function timeStatuses(play: OddwaterPlay, target: Actor): void {
  const fight = activeFight(play.state);
  if (!isIn(fight, target)) return;
  const { statuses } = tuningIn(play, fight).house;
  const up = findActor(play, activeSlot(fight)?.members[0] ?? '');
  for (const condition of target.vitals.conditions) {
    const name = statusNamed(condition.name);
    if (!name || condition.countdown) continue;
    const isAnothers = name === 'Guard' || name === 'Shield Wall';
    condition.countdown = lasting(
      fight,
      name,
      statuses[name].turns,
      (isAnothers && up) || target,
      target,
    );
  }
}

function inflict(
  play: OddwaterPlay,
  { action: { status }, actorId, fightId }: Deed,
  target: Actor,
): void {
  if (!status) return;
  const { name } = status;
  const { fight, house } = battleOf(play, fightId);
  const user = findActor(play, actorId) ?? target;
  const turns = status.turns ?? house.statuses[name].turns;
  const countdown = isIn(fight, target) ? lasting(fight, name, turns, user, target) : null;
  addCondition(play, target, { name, countdown, sourceId: actorId });
}

export function tryStatus(play: OddwaterPlay, deed: Deed, target: Actor): void {
  const {
    action: { status },
    chances,
  } = deed;
  if (!status || !chances) return;
  const resists = defencesOf(target).resistances.includes('frost');
  const chance = resists ? chances.resistedChance : chances.chance;
  if (chance === 0) return;
  // An immunity is told of, and spares everyone the roll.
  if (chance >= 100 || isImmune(target, status.name)) return inflict(play, deed, target);
  const purpose = `${chance}% chance of ${status.name} on ${target.name}`;
  play.ask(
    { rollerId: deed.actorId, purpose, notation: 'd100', byGm: true },
    { step: 'status', deed, targetId: target.id, chance },
  );
}

export function resumeStatus(
  play: OddwaterPlay,
  { deed, targetId, chance }: TaskAt<'status'>,
  roll: RollResult,
): void {
  const target = findActor(play, targetId);
  const name = deed.action.status?.name;
  if (!target || !name || isOut(target)) return;
  const takesHold = roll.total <= chance;
  const working = [`${roll.working} vs ${chance}%`];
  tell(play, say`${name} ${takesHold ? 'takes hold of' : 'slides off'} ${target}`, {
    working,
    quiet: true,
  });
  if (takesHold) inflict(play, deed, target);
}
