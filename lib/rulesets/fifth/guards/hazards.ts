import type { Move } from '../creature';
import type { Effect } from '../effect';
import { WARDED_CONDITIONS, type Hazard } from '../guard';
import type { SpellRule } from '../spells/spell-rule';

function where(isSo: unknown, hazard: Hazard): Hazard[] {
  return isSo ? [hazard] : [];
}

export function conditionsOf(effect: Pick<Effect, 'name' | 'implies'> | undefined): Hazard[] {
  const names = effect ? [effect.name, ...(effect.implies ?? [])] : [];
  return WARDED_CONDITIONS.filter((each) => names.some((name) => name.toLowerCase() === each));
}

export function isRay({ attack, isLine, name }: SpellRule): boolean {
  return attack === 'ranged' || isLine === true || name === 'Magic Missile';
}

/** What hangs on a move's save. After a hit, that is not the hit's own damage. */
export function hazardsOfSave({ save, toHit, damage, magical }: Move, isSpell: boolean): Hazard[] {
  if (!save) return [];
  const parts = (toHit === undefined ? damage : save.damage) ?? [];
  return [
    'save',
    ...where(magical, 'magic'),
    ...where(isSpell, 'spell'),
    ...parts.map(({ type }) => type),
    ...conditionsOf(save.effect),
  ];
}

/** All that a move may bring. `spell` is the one that it casts, if it casts any. */
export function hazardsOf(move: Move, spell: SpellRule | undefined): Hazard[] {
  const { toHit, range, save, damage = [] } = move;
  const types = [...damage, ...(save?.damage ?? [])].map(({ type }) => type);
  const isAttack = toHit !== undefined;
  const isWeapon = isAttack && !spell;
  const mayBeThrown = range === 'ranged' || range === 'either';
  return [
    ...hazardsOfSave(move, spell !== undefined),
    ...types,
    ...conditionsOf(move.effect),
    ...where(types.length > 0, 'damage'),
    ...where(isAttack, 'attack'),
    ...where(isAttack && range !== 'ranged', 'melee'),
    ...where(isWeapon, 'weapon'),
    ...where(isWeapon && mayBeThrown && types.includes('bludgeoning'), 'hurled'),
    ...where(spell, 'spell'),
    ...where(spell && isRay(spell), 'ray'),
    ...where(!spell && !isAttack && save?.ability === 'wis', 'turning'),
    ...where(move.tempHp, 'tempHp'),
  ];
}
