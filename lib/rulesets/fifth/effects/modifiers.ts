import { signed } from '@/lib/dice';
import type { Actor } from '@/lib/engine/actors';
import { suffers } from '../conditions';
import { DAMAGE_TYPES, type DamagePart, type Defences, type Move } from '../creature';
import { defencesOf, statsOf } from '../stats';
import { effectsOn } from './borne';

/** The AC that an attack must reach just now. */
export function armourOf(actor: Actor): { ac: number; working: string } {
  const effects = effectsOn(actor).map(({ effect }) => effect);
  const floor = Math.max(actor.ac, ...effects.map(({ acAtLeast = 0 }) => acAtLeast));
  const raisedBy = floor > actor.ac && effects.find(({ acAtLeast }) => acAtLeast === floor);
  const changes = effects.flatMap(({ name, ac }) => (ac ? { name, ac } : []));
  const ac = changes.reduce((sum, change) => sum + change.ac, floor);
  if (!raisedBy && changes.length === 0) return { ac, working: `AC ${ac}` };
  const steps = [
    raisedBy ? `${floor} ${raisedBy.name}` : String(floor),
    ...changes.map((change) => `${signed(change.ac)} ${change.name}`),
  ];
  return { ac, working: `AC ${ac} (${steps.join(', ')})` };
}

/** What effects add to a d20, as notation that follows it, and their names. */
export function diceOn(
  actor: Actor,
  roll: 'attackDie' | 'saveDie',
): { dice: string; names: string[] } {
  const effects = effectsOn(actor).filter(({ effect }) => effect[roll]);
  return {
    dice: effects.map(({ effect }) => effect[roll]).join(''),
    names: effects.map(({ effect }) => effect.name),
  };
}

export function defencesNow(actor: Actor): Defences {
  const own = defencesOf(statsOf(actor));
  const granted = effectsOn(actor).flatMap(({ effect: { name, resists } }) => {
    if (!resists) return [];
    const what = resists.types.length === DAMAGE_TYPES.length ? 'all' : resists.types.join(', ');
    return { ...resists, text: `${what} (${name})` };
  });
  const stone = { text: 'all (petrified)', types: [...DAMAGE_TYPES], nonmagicalOnly: false };
  const resistant = [...own.resistant, ...granted, ...(suffers(actor, 'Petrified') ? [stone] : [])];
  return { ...own, resistant };
}

/** A hit's damage with whatever effects add. Parts of one type stay one roll, to be typed once. */
export function damageOfHit(
  attacker: Actor,
  target: Actor,
  move: Move,
  isSpell: boolean,
): { parts: DamagePart[]; names: string[] } {
  const own = effectsOn(attacker).filter(({ effect }) => effect.extraDamage?.by === 'bearer');
  const marks = effectsOn(target).filter(
    ({ effect, condition }) =>
      effect.extraDamage?.by === 'source' && condition.sourceId === attacker.id,
  );
  const parts = (move.damage ?? []).map((part) => ({ ...part }));
  const names: string[] = [];
  for (const { name, extraDamage } of [...own, ...marks].map(({ effect }) => effect)) {
    const type = extraDamage?.type ?? parts[0]?.type;
    if (!extraDamage || !type || parts.length === 0 || (extraDamage.weaponsOnly && isSpell))
      continue;
    const same = parts.find((part) => part.type === type);
    if (same) same.dice += `+${extraDamage.dice}`;
    else parts.push({ dice: extraDamage.dice, type });
    names.push(name);
  }
  return { parts, names };
}
