import type { Aim } from '@/components/table/aim';
import type { Actor, Table } from '@/lib/engine/actors';
import {
  attacksOf,
  hasActed,
  mostHurtFirst,
  opponentsOf,
} from '@/lib/rulesets/whitebox/combat/fighters';

/** What the GM can change while an attack is aimed. */
export interface AttackOptions {
  modifier?: number;
}

/** `place` is the attack's among the actor's, from 0. */
export function aimAt(table: Table, actor: Actor, place: number): Aim | null {
  if (!attacksOf(table, actor)[place]) return null;
  const command = { type: 'combat.attack', actorId: actor.id, attack: place };
  const aim = { actorId: actor.id, action: place, isArea: false, realDice: false, command };
  // Heroes finish off the wounded. Creatures keep on at whomever they last went for.
  if (!actor.hero) return aim;
  const suitedIds = mostHurtFirst(opponentsOf(table, actor)).map(({ id }) => id);
  return { ...aim, suitedIds, picksFromMob: true };
}

/** Enter is pressed by habit, so it must not give anyone a second blow. */
export function proposedAim(table: Table, actor: Actor): Aim | null {
  return hasActed(table, actor) ? null : aimAt(table, actor, 0);
}
