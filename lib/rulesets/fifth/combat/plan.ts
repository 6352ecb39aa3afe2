import { requireActors, type Actor, type Table } from '@/lib/engine/actors';
import { say } from '@/lib/engine/events';
import { tell } from '@/lib/engine/play';
import { refuse } from '@/lib/engine/refusal';
import type { Aimed } from '../commands';
import { whyCannotAct } from '../conditions';
import { counterOf } from '../counters';
import type { Move } from '../creature';
import type { FifthPlay } from '../types';
import type { Deed, Strike } from './deed';

/** Whether the tracker can resolve it. Any other is only marked as used. */
export function isRollable({ toHit, save, damage, effect, heal, tempHp, pool }: Move): boolean {
  return [toHit, save, damage, effect, heal, tempHp, pool].some((part) => part !== undefined);
}

export function needsTarget(move: Move): boolean {
  return move.aim === undefined ? isRollable(move) : move.aim !== 'self';
}

/** Such as a breath. Within a multiattack it reaches all the targets, and not one in turn. */
export function isArea({ toHit, save, aim }: Move): boolean {
  return toHit === undefined && save !== undefined && aim === undefined;
}

/** A hero outside the fight is with the party. */
export function sideOf({ combatant }: Actor): string {
  return combatant?.side ?? 'party';
}

/** Who takes each strike. They go round the targets, but for those that the GM has given to one. */
export function spreadOver(
  targetIds: readonly string[],
  count: number,
  given: readonly string[] = [],
): string[] {
  return Array.from({ length: count }, (_, place) => {
    return targetIds.find((id) => id === given[place]) ?? targetIds[place % targetIds.length] ?? '';
  });
}

/** All that a deed needs of a move, with the damage that was chosen. */
function chosen({ choices, ...move }: Move, choice: number | undefined): Move {
  if (choice === undefined) return { ...move, text: '' };
  const { damage } = choices?.[choice] ?? refuse(`${move.name} cannot be used in that way.`);
  return { ...move, text: '', damage };
}

/** Several moves are shared among the targets. One is made at each of them, or on them all. */
export function strikesOf(table: Table, moves: readonly Move[], aimed: Aimed): Strike[] {
  const [first] = moves;
  if (!first) return [];
  const targets = requireActors(table, moves.some(needsTarget) ? aimed.targetIds : [aimed.actorId]);
  const targetIds = targets.map(({ id }) => id);
  if (targets.length === 0) refuse('Choose someone first.');
  const edge = aimed.edge && { edge: aimed.edge };

  if (moves.length === 1) {
    const move = chosen(first, aimed.choice);
    if (move.toHit === undefined) return [{ move, targetIds }];
    return targetIds.map((id) => ({ move, targetIds: [id], ...edge }));
  }
  const ids = spreadOver(targetIds, moves.length, aimed.spread);
  const standing = requireActors(table, ids).filter(({ vitals }) => vitals.hp > 0);
  function aimedAt(move: Move, place: number): string[] {
    if (!needsTarget(move)) return [aimed.actorId];
    return isArea(move) ? targetIds : ids.slice(place, place + 1);
  }
  return moves.map((move, place) => ({
    move: chosen(move, move.choices && aimed.choice),
    targetIds: aimedAt(move, place),
    sparesTheFallen: standing.some(({ id }) => id === ids[place]),
    ...edge,
  }));
}

/** Why someone cannot pay these costs, to follow their name. Null when they can. */
export function whyCannotPay(actor: Actor, costs: Deed['costs']): string | null {
  for (const { key, amount } of costs) {
    const counter = counterOf(actor, key);
    if (!counter || counter.left >= amount) continue;
    if (counter.returns === 'recharge') return `has not recharged ${counter.name}`;
    if (counter.left > 0)
      return `has only ${counter.left} of the ${amount} ${counter.name.toLowerCase()} that it costs`;
    return key.startsWith('slot:')
      ? `has no ${counter.name} slot left`
      : `has no ${counter.name} left`;
  }
  return null;
}

export function checkAble(
  play: FifthPlay,
  actor: Actor,
  costs: Deed['costs'],
  overrule: boolean,
): void {
  const hindrance = whyCannotAct(actor) ?? whyCannotPay(actor, costs);
  if (!hindrance) return;
  if (!overrule) refuse(`${actor.name} ${hindrance}. Tick "Act anyway" to overrule that.`);
  tell(play, say`${actor} acts by the GM's ruling`, { quiet: true });
}
