// What the rules need to know of a hero or a creature. The tracker reads these too.
import { withBonus } from '@/lib/dice';
import { actorsIn, hasCondition, isOut, type Actor, type Table } from '@/lib/engine/actors';
import { mobKeyOf } from '@/lib/engine/fight/mobs';
import { pluralOf } from '@/lib/engine/plurals';
import { activeFight } from '@/lib/engine/state/table-state';
import type { Side } from '@/lib/prep/records/planned-fight';
import type { Attack } from '../attack';
import { readCreature, type Creature } from '../creature';
import { figuresOf } from '../creature-figures';
import { weaponsOf } from '../gear/weapons';
import { sheetOf } from '../hero';
import { notesOf } from './notes';

export const SIDES = ['party', 'foes'] as const;
export const SIDE_NAMES: Record<Side, string> = { party: 'The party', foes: 'The foes' };

/** Whoever has one of these neither strikes nor runs. */
export const HELPLESS = ['Asleep', 'Paralysed', 'Petrified', 'Unconscious'];

export function creatureOf(actor: Actor): Creature | null {
  return actor.hero ? null : readCreature(actor.stats);
}

export function numbersOf(actor: Actor): { bonus: number; save: number } {
  if (!actor.hero) return figuresOf(readCreature(actor.stats));
  const { attackBonus, save } = sheetOf(actor.hero);
  return { bonus: attackBonus, save };
}

/** A hero's damage bonus is part of each weapon's dice here. */
export function attacksOf(table: Table, actor: Actor): Attack[] {
  if (!actor.hero) return readCreature(actor.stats).attacks;
  const { damageBonus } = sheetOf(actor.hero);
  return weaponsOf(table, actor.hero).map((weapon) => ({
    ...weapon,
    damage: weapon.damage && withBonus(weapon.damage, damageBonus),
  }));
}

export function sideOf({ combatant }: Actor): Side {
  return combatant?.side ?? 'party';
}

export function fightersOn(table: Table, side: Side): Actor[] {
  const fight = activeFight(table.state);
  return fight ? actorsIn(table, fight).filter((actor) => sideOf(actor) === side) : [];
}

export function isAlive({ vitals, hero }: Actor): boolean {
  return vitals.hp > 0 && !hero?.fallen;
}

/** Killed in a tied round, and on their feet until it ends. */
export function isFalling(actor: Actor): boolean {
  return actor.vitals.hp === 0 && !isOut(actor);
}

export function isStanding(actor: Actor): boolean {
  return isAlive(actor) && !isOut(actor);
}

export function isSeen({ combatant }: Actor): boolean {
  return combatant?.visibility === 'shown';
}

export function isHelpless(actor: Actor): boolean {
  return HELPLESS.some((name) => hasCondition(actor, name));
}

export function hasActed(table: Table, actor: Actor): boolean {
  const { actedIds, surprisedIds } = notesOf(activeFight(table.state));
  return actedIds.includes(actor.id) || surprisedIds.includes(actor.id) || isHelpless(actor);
}

export function yetToAct(table: Table, side: Side): Actor[] {
  return fightersOn(table, side).filter((actor) => !isOut(actor) && !hasActed(table, actor));
}

/** Everyone of the actor's kind on its side, in whatever state. */
export function mobOf(table: Table, actor: Actor): Actor[] {
  const key = mobKeyOf(actor);
  return fightersOn(table, sideOf(actor)).filter((other) => mobKeyOf(other) === key);
}

/** Whom a blow may fall on when nobody is named. The hidden are spared while anyone else stands. */
export function opponentsOf(table: Table, actor: Actor): Actor[] {
  const other = sideOf(actor) === 'party' ? 'foes' : 'party';
  const standing = fightersOn(table, other).filter(isStanding);
  return standing.some(isSeen) ? standing.filter(isSeen) : standing;
}

/** The wounded, from the nearest to death, and then the rest as they stand. */
export function mostHurtFirst(actors: readonly Actor[]): Actor[] {
  const left = ({ vitals, maxHp }: Actor): number =>
    vitals.hp < maxHp ? vitals.hp : Number.MAX_SAFE_INTEGER;
  return actors.toSorted((a, b) => left(a) - left(b));
}

/** "60 Kobolds", or the name of one alone. */
export function mobName(mob: readonly Actor[]): string {
  const [first] = mob;
  if (mob.length === 1 || first?.combatant?.kind !== 'creature') return first?.name ?? '';
  return `${mob.length} ${pluralOf(first.combatant.name)}`;
}
