import type { Actor } from '@/lib/engine/actors';
import type { Ability, Action } from '../creature';
import { splitActionName } from '../describe';
import type { Guard, Hazard } from '../guard';
import type { SpellRule } from '../spells/spell-rule';
import { traitsOf } from '../stats';
import { isRay } from './hazards';

/** What the rules apply by themselves of the traits that guard a creature. */

export function titleOf({ name }: Action): string {
  return splitActionName(name).title;
}

export function traitThat(actor: Actor, does: (guard: Guard) => unknown): Action | undefined {
  return traitsOf(actor).find(({ guard }) => guard && does(guard));
}

/** The name of the trait, for the working. */
export function guardedBy(actor: Actor, does: (guard: Guard) => unknown): string | undefined {
  const trait = traitThat(actor, does);
  return trait && titleOf(trait);
}

export function advantageFrom(
  actor: Actor,
  ability: Ability,
  hazards: readonly Hazard[],
): string | undefined {
  return guardedBy(actor, ({ advantage }) => {
    if (!advantage || advantage.abilities?.includes(ability) === false) return false;
    return advantage.against.some((hazard) => hazards.includes(hazard));
  });
}

/** The trait by which a spell does nothing to someone. A kindly spell is taken to be welcome. */
export function wardAgainst(target: Actor, rule: SpellRule, slot: number): Action | undefined {
  return traitThat(target, ({ ignoresSpellsUpTo = -1, ignoresRays, keepsForm }) => {
    if (keepsForm && rule.transforms) return true;
    if (ignoresRays && isRay(rule)) return true;
    const isWelcome = rule.friendly === true || rule.aim === 'self';
    return slot <= ignoresSpellsUpTo && !isWelcome;
  });
}
