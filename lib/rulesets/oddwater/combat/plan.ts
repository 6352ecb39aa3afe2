import type { DiceSource } from '@/lib/dice';
import type { Actor } from '@/lib/engine/actors';
import { sumOf } from '@/lib/engine/numbers';
import { note, readCreature, stateOf } from '../actor-state';
import type { Creature, FoeAction } from '../creature';
import { foeNumbers } from '../scaling';

/** Only on its exact turn, so one that falls on a lost turn is never made up. */
export function dueOn({ actions }: Creature, turn: number): FoeAction | undefined {
  return actions.find(({ timing }) => {
    if (!timing || turn < timing.turn) return false;
    return timing.every ? (turn - timing.turn) % timing.every === 0 : turn === timing.turn;
  });
}

function byWeight(actions: readonly FoeAction[], dice: DiceSource): FoeAction | undefined {
  if (actions.length <= 1) return actions[0];
  let left = dice(sumOf(actions, ({ weight }) => weight));
  return actions.find(({ weight }) => (left -= weight) <= 0);
}

/** The ids of the actions that the tracker proposes for one of a creature's turns. */
export function planTurn(creature: Creature, turn: number, dice: DiceSource): string[] {
  const due = dueOn(creature, turn);
  if (due?.timing?.standsIn) return [due.id];
  const usual = creature.actions.filter(({ timing, weight }) => !timing && weight > 0);
  return Array.from({ length: foeNumbers(creature).attacks }).flatMap(
    (_, place) => (due && place === 0 ? due : byWeight(usual, dice))?.id ?? [],
  );
}

/** The GM may choose another action, which then takes the place of the next one proposed. */
export function crossOffPlan(actor: Actor, actionId: string): void {
  const { plan } = stateOf(actor);
  const chosen = readCreature(actor.stats).actions.find(({ id }) => id === actionId);
  const place = Math.max(0, plan.indexOf(actionId));
  note(actor, { plan: chosen?.timing?.standsIn ? [] : plan.toSpliced(place, 1) });
}
