import type { Aim } from '@/components/table/aim';
import { rowIds } from '@/components/table/focus';
import { actorsById } from '@/components/table/targets';
import { hasCondition, type Actor, type Table } from '@/lib/engine/actors';
import { activeFight } from '@/lib/engine/state/table-state';
import { isHostile, type Action } from '@/lib/rulesets/oddwater/action';
import { stateOf } from '@/lib/rulesets/oddwater/actor-state';
import { likelyTargetIds, movesOf, type Move } from '@/lib/rulesets/oddwater/combat/moves';
import { tuningIn } from '@/lib/rulesets/oddwater/tuning';

export interface ActOptions {
  move?: string;
  overrule?: boolean;
}

/** The higher it is, the more an ally stands to gain from the action. */
function needOf(ally: Actor, user: Actor, { effect, cures }: Action): number {
  const wounds = 1 - ally.vitals.hp / ally.maxHp;
  if (cures.some((status) => hasCondition(ally, status))) return 1 + wounds;
  if (effect === 'heal') return wounds;
  if (effect === 'restore') return stateOf(ally).spent;
  // A guard or a boon is more often meant for someone else.
  return ally.id === user.id ? -1 : wounds;
}

/** Starts with a different hero for each creature and attack, or all would fall on the first. */
function spreadAbout(table: Table, creature: Actor, heroIds: string[]): string[] {
  const { turns, plan } = stateOf(creature);
  const first = (rowIds(table).indexOf(creature.id) + turns + plan.length) % heroIds.length;
  return [...heroIds.slice(first), ...heroIds.slice(0, first)];
}

/** A hero's enemies come in the order of turns, and allies by their need. */
function suitedTo(table: Table, actor: Actor, action: Action): string[] {
  const likely = likelyTargetIds(table, actor, action);
  const inOrder = rowIds(table).filter((id) => likely.includes(id));
  if (isHostile(action)) return actor.hero ? inOrder : spreadAbout(table, actor, inOrder);
  return actorsById(table, inOrder)
    .toSorted((a, b) => needOf(b, actor, action) - needOf(a, actor, action))
    .map(({ id }) => id);
}

export interface AimedMove {
  move: Move;
  aim: Aim;
}

/** In the order of their number keys. */
export function aimedMoves(table: Table, actor: Actor): AimedMove[] {
  const fight = activeFight(table.state);
  if (!fight) return [];
  return movesOf(table, tuningIn(table, fight).house, actor).map((move, place) => {
    const { targets } = move.action;
    const aim: Aim = {
      actorId: actor.id,
      action: place,
      isArea: targets === 'enemies' || targets === 'allies',
      isOnSelf: targets === 'self',
      suitedIds: suitedTo(table, actor, move.action),
      realDice: false,
      command: { type: 'act', actorId: actor.id, move: move.key },
    };
    return { move, aim };
  });
}

export function proposedAim(table: Table, actor: Actor): Aim | null {
  const [next] = stateOf(actor).plan;
  return aimedMoves(table, actor).find(({ move }) => move.key === next)?.aim ?? null;
}
