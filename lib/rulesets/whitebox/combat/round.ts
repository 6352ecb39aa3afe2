// How a round stands, which the tracker asks too.
import { findActor, isOut, takesTurns, type Actor, type Table } from '@/lib/engine/actors';
import type { Fight, Slot } from '@/lib/engine/state/fight';
import { activeFight } from '@/lib/engine/state/table-state';
import type { Side } from '@/lib/prep/records/planned-fight';
import { fightersOn, SIDES } from './fighters';
import { isTied, notesOf, type SideDie } from './notes';

export const SURPRISED = { party: 'The party is surprised', foes: 'The foes are surprised' };

function areAllSurprised(fight: Fight | undefined, actors: readonly Actor[]): boolean {
  const { surprisedIds } = notesOf(fight);
  if (surprisedIds.length === 0) return false;
  const able = actors.filter((actor) => !isOut(actor));
  return able.length > 0 && able.every(({ id }) => surprisedIds.includes(id));
}

export function surprisedSides(table: Table): Side[] {
  const fight = activeFight(table.state);
  return SIDES.filter((side) => areAllSurprised(fight, fightersOn(table, side)));
}

export function sitsOut(table: Table, { members }: Slot): boolean {
  const actors = members.flatMap((id) => findActor(table, id) ?? []);
  return areAllSurprised(activeFight(table.state), actors);
}

/** How the round stands, in a few words. Blank when there is nothing to say. */
export function roundWords(table: Table, fight: Fight): string {
  const { dice } = notesOf(fight);
  if (!dice) return surprisedSides(table).map((side) => SURPRISED[side])[0] ?? '';
  if (isTied(fight)) return 'A tie: both sides’ blows land';
  return dice.party.face > dice.foes.face ? 'The party acts first' : 'The foes act first';
}

export function dieWorking({ face, isTyped }: SideDie): string {
  return `d6 (${face}${isTyped ? ', typed in' : ''})`;
}

/** Once anyone has acted, a new order would give one side two turns or none. */
export function takesRealDice(table: Table, fight: Fight): boolean {
  const { dice, actedIds } = notesOf(fight);
  const first = fight.order.find((slot) => takesTurns(table, slot));
  return dice !== null && actedIds.length === 0 && first?.id === fight.turn;
}
