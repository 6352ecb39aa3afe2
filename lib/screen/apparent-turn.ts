import { isOut, takesTurns, type Actor, type Table } from '@/lib/engine/actors';
import type { Fight } from '@/lib/engine/state/fight';

/** Whose turn it seems to be, to those who cannot see everyone. */
export interface ApparentTurn {
  place: number;
  round: number;
  /** The real turn is one that players must not notice. */
  isHidden: boolean;
}

/** What the screen has been showing. */
interface Shown {
  round: number;
  wasUp(actor: Actor): boolean;
}

/** For each slot in the order, the members that players can see. */
type SeenSlots = readonly Actor[][];

export function canAct(members: readonly Actor[]): boolean {
  return members.some((actor) => !isOut(actor));
}

function turnBefore(slots: SeenSlots, actual: number, round: number): [number, number] {
  const earlier = slots.findLastIndex((members, place) => place < actual && canAct(members));
  if (earlier !== -1) return [earlier, round];
  const last = slots.findLastIndex(canAct);
  return round === 1 || last === -1 ? [slots.findIndex(canAct), round] : [last, round - 1];
}

function turnAfter(slots: SeenSlots, actual: number, round: number): [number, number] {
  const later = slots.findIndex((members, place) => place > actual && canAct(members));
  if (later !== -1) return [later, round];
  const first = slots.findIndex(canAct);
  return [first, first === -1 ? round : round + 1];
}

/**
 * A turn that players cannot see is still the turn before it. If whoever had that one has since
 * gone from view, it is the turn after, because a turn that ran backwards would be noticed.
 */
function standIn(
  slots: SeenSlots,
  actual: number,
  round: number,
  shown: Shown | null,
): [number, number] {
  if (!shown) return turnBefore(slots, actual, round);
  const stillUp = slots.findIndex((members) => members.some(shown.wasUp));
  return stillUp === -1 ? turnAfter(slots, actual, round) : [stillUp, shown.round];
}

export function apparentTurn(
  table: Table,
  fight: Fight,
  slots: SeenSlots,
  shown: Shown | null,
): ApparentTurn {
  const actual = fight.order.findIndex(({ id }) => id === fight.turn);
  const slot = fight.order[actual];
  const seen = slots[actual] ?? [];
  // A side whose seen members are all beaten gets a turn only because one of it is hiding.
  // It may have the last turn of one round and the first of the next, which are not the same turn.
  const wasUp = shown?.round === fight.round && seen.some(shown.wasUp);
  const isForTheUnseen = slot && !canAct(seen) && takesTurns(table, slot) && !wasUp;
  if (!slot || (seen.length > 0 && !isForTheUnseen)) {
    return { place: actual, round: fight.round, isHidden: false };
  }
  const [place, round] = standIn(slots, actual, fight.round, shown);
  return { place, round, isHidden: true };
}
