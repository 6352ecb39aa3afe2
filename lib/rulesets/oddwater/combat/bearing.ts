import type { Actor } from '@/lib/engine/actors';
import { listOf } from '@/lib/engine/words';
import type { House, StatusValues } from '../house';
import { STATUS_KINDS, statusNamed, type StatusName } from '../statuses';

export interface Borne extends StatusValues {
  name: StatusName;
}

/** The statuses on someone, with what each does. A condition of another name does nothing. */
export function borneBy(actor: Actor, house: House): Borne[] {
  return actor.vitals.conditions.flatMap((condition) => {
    const name = statusNamed(condition.name);
    return name ? [{ name, ...house.statuses[name] }] : [];
  });
}

/** "is Frozen and a Goat". One gained during this very turn does not cost it. */
export function whyTurnIsLost(actor: Actor): string | null {
  const holds = actor.vitals.conditions.flatMap(({ name: typed, countdown }) => {
    const name = statusNamed(typed);
    const isHeld = name && STATUS_KINDS[name] === 'control' && countdown?.ownTurns !== 'underWay';
    return isHeld ? [name === 'Goat' ? 'a Goat' : name] : [];
  });
  return holds.length > 0 ? `is ${listOf(holds)}` : null;
}

/** For deciding what to announce. It is a copy, so nothing must be done to it. */
export function asPlayersKnow(actor: Actor): Actor {
  const conditions = actor.vitals.conditions.filter(({ secret }) => !secret);
  return { ...actor, vitals: { ...actor.vitals, conditions } };
}
