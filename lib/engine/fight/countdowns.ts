import { everyoneWith, withConditions } from '../actors';
import { say } from '../events';
import { tell, type Play } from '../play';
import type { Fight, Slot } from '../state/fight';
import type { Countdown } from '../state/vitals';

function countdownsIn(play: Play, fight: Fight): Countdown[] {
  return everyoneWith(play, fight, withConditions)
    .flatMap((actor) => actor.vitals.conditions)
    .flatMap(({ countdown }) => (countdown?.fightId === fight.id ? [countdown] : []));
}

function watches(countdown: Countdown, slot: Slot): boolean {
  return countdown.anchor === slot.id || slot.members.includes(countdown.anchor);
}

function endConditions(play: Play, fight: Fight, isOver: (countdown: Countdown) => boolean): void {
  for (const actor of everyoneWith(play, fight, withConditions)) {
    const { vitals } = actor;
    const ended = vitals.conditions.filter(
      ({ countdown }) => countdown?.fightId === fight.id && isOver(countdown),
    );
    if (ended.length === 0) continue;
    vitals.conditions = vitals.conditions.filter((condition) => !ended.includes(condition));
    for (const { name } of ended) tell(play, say`${name} ends on ${actor}`);
  }
}

export function countDown(play: Play, fight: Fight, slot: Slot, edge: Countdown['edge']): void {
  const watching = countdownsIn(play, fight).filter((countdown) => watches(countdown, slot));
  // The turn that was under way may have been given away by hand, and so never have ended.
  const begun = edge === 'start' ? watching.filter(({ ownTurns }) => ownTurns === 'underWay') : [];
  for (const countdown of begun) countdown.ownTurns = 'counting';

  const due = watching.filter((countdown) => countdown.edge === edge);
  for (const countdown of due) {
    if (countdown.ownTurns === 'underWay') countdown.ownTurns = 'counting';
    else countdown.left -= 1;
  }
  if (due.length > 0) endConditions(play, fight, ({ left }) => left <= 0);
}

/** The slot's turn will start again this round, and must not be counted twice. */
export function takeBackStart(play: Play, fight: Fight, slot: Slot): void {
  for (const countdown of countdownsIn(play, fight)) {
    if (countdown.edge === 'start' && watches(countdown, slot)) countdown.left += 1;
  }
}

/** With no more turns to count, whatever was timed by this fight has run out. */
export function endCountdowns(play: Play, fight: Fight): void {
  endConditions(play, fight, () => true);
}

export function moveCountdowns(play: Play, fight: Fight, fromId: string, toId: string): void {
  for (const countdown of countdownsIn(play, fight)) {
    if (countdown.anchor === fromId) countdown.anchor = toId;
  }
}

/**
 * Called before a combatant or marker leaves its slot. What was timed by its turn still ends when
 * that turn would have come, which is as the following slot's turn starts.
 */
export function handOnCountdowns(play: Play, fight: Fight, slot: Slot, leaverId: string): void {
  const slotStays = slot.members.some((id) => id !== leaverId);
  const following = fight.order[(fight.order.indexOf(slot) + 1) % fight.order.length];
  if (!slotStays && following === slot) return endCountdowns(play, fight);

  for (const countdown of countdownsIn(play, fight)) {
    if (!watches(countdown, slot)) continue;
    if (slotStays) {
      countdown.anchor = slot.id;
    } else if (following) {
      // The following turn is about to start, but the leaver's own next start is a round away.
      if (fight.turn === slot.id && countdown.edge === 'start') countdown.left += 1;
      countdown.anchor = following.id;
      countdown.edge = 'start';
    }
  }
}
