import { takesTurns, type Table } from '../actors';
import { say } from '../events';
import { tell, type Play } from '../play';
import { activeSlot, type Fight, type Slot } from '../state/fight';
import { bringInWave } from './arrivals';
import { countDown, takeBackStart } from './countdowns';
import { slotName } from './slot-name';

/** Whatever this asks for is answered in an undo step of its own. */
function askApart(play: Play, happen: () => void): void {
  const waitingIds = new Set(play.state.now.prompts.map(({ id }) => id));
  happen();
  for (const prompt of play.state.now.prompts) {
    if (!waitingIds.has(prompt.id)) prompt.stepId = null;
  }
}

function startRound(play: Play, fight: Fight): void {
  fight.round += 1;
  tell(play, say`Round ${fight.round}`, { quiet: true });
  const due = fight.waves.filter(({ round }) => round !== null && round <= fight.round);
  for (const wave of due) bringInWave(play, fight, wave);
  askApart(play, () => play.rules.roundStarts?.(play));
}

function startTurn(play: Play, fight: Fight, slot: Slot): void {
  fight.turn = slot.id;
  tell(play, say`Turn: ${slotName(play, fight, slot)}`, { quiet: true });
  countDown(play, fight, slot, 'start');
  askApart(play, () => play.rules.turnStarts?.(play, slot));
}

export function anyoneTakesTurns(table: Table, fight: Fight): boolean {
  return fight.order.some((slot) => takesTurns(table, slot));
}

/** Gives the turn to the first slot from this place on that can take it, into the next round. */
export function giveTurnFrom(play: Play, fight: Fight, place: number): void {
  let index = place;
  while (anyoneTakesTurns(play, fight)) {
    const slot = fight.order[index];
    if (!slot) {
      startRound(play, fight);
      index = 0;
    } else if (takesTurns(play, slot) && !play.rules.sitsOut?.(play, slot)) {
      startTurn(play, fight, slot);
      if (takesTurns(play, slot) || !anyoneTakesTurns(play, fight)) return;
      // What started the turn was the end of them, so there is nothing to wait for.
      countDown(play, fight, slot, 'end');
      index += 1;
    } else {
      // They get no turn, but what was timed by theirs still runs out.
      countDown(play, fight, slot, 'start');
      countDown(play, fight, slot, 'end');
      index += 1;
    }
  }
  fight.turn = (fight.order[place] ?? fight.order[0])?.id ?? null;
}

/** For an order that is settled afresh before anyone has acted. No turn is counted twice. */
export function restartRound(play: Play, fight: Fight): void {
  const first = fight.order.find((slot) => takesTurns(play, slot));
  const begun = activeSlot(fight);
  if (!first || first.id === begun?.id) return;
  if (begun) takeBackStart(play, fight, begun);
  startTurn(play, fight, first);
}

export function beginFight(play: Play, fight: Fight): void {
  startRound(play, fight);
  giveTurnFrom(play, fight, 0);
}

/** A fight that was emptied has nobody's turn until somebody joins it. */
export function ensureTurn(play: Play, fight: Fight): void {
  if (fight.round > 0 && fight.turn === null) giveTurnFrom(play, fight, 0);
}

export function passTurn(play: Play, fight: Fight): void {
  const slot = activeSlot(fight);
  if (slot) {
    askApart(play, () => play.rules.turnEnds?.(play, slot));
    countDown(play, fight, slot, 'end');
  }
  giveTurnFrom(play, fight, fight.order.findIndex(({ id }) => id === fight.turn) + 1);
}
