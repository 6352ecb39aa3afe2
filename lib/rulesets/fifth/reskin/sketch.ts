import experience from '@/content/fifth/experience.json';
import { diceProblem, signed } from '@/lib/dice';
import { refuse } from '@/lib/engine/refusal';
import type { Sketch, SketchedAttack } from '@/lib/engine/reskin/contract';
import { chosenValue } from '@/lib/engine/reskin/tweak-values';
import { abilityModifier, DAMAGE_TYPES, type Action, type Creature } from '../creature';
import { parseCr } from '../experience';

const SOURCE = 'This campaign';
const USUAL_SPEED = '30 ft.';

function attackOf({ name, toHit, damage }: Action): SketchedAttack | undefined {
  const [part] = damage ?? [];
  if (toHit === undefined || !part) return undefined;
  return { name, toHit, dice: part.dice, damageType: part.type };
}

function actionOf({ name, toHit, dice, damageType }: SketchedAttack): Action {
  const problem = diceProblem(dice);
  if (problem) refuse(`${name}: ${problem}`);
  const type = chosenValue(damageType, 'A damage type', DAMAGE_TYPES);
  const text = `Attack: ${signed(toHit)} to hit, one target. Hit: ${dice} ${type} damage.`;
  return { name, text, toHit, damage: [{ dice, type }] };
}

/** The highest challenge rating that is worth no more than this. */
function crForXp(xp: number): number {
  const within = Object.entries(experience.xpByCr).filter(([, worth]) => worth <= xp);
  return Math.max(0, ...within.map(([cr]) => parseCr(cr) ?? 0));
}

export function sketchOf({ type, ac, hp, xp, abilities, actions }: Creature): Sketch {
  const attacks = actions.flatMap((action) => attackOf(action) ?? []);
  return { type, ac, hp, xp, initiative: abilityModifier(abilities.dex), attacks };
}

export function withSketch(creature: Creature, sketch: Sketch): Creature {
  const { type, ac, hp, xp, initiative } = sketch;
  if (initiative < -5 || initiative > 10) refuse('Initiative must be from -5 to 10.');
  const before = sketchOf(creature);
  // An attack that is as it was keeps whatever more its prose says.
  const attacks = sketch.attacks.map(
    (attack) =>
      creature.actions.find((each) => JSON.stringify(attackOf(each)) === JSON.stringify(attack)) ??
      actionOf(attack),
  );
  const dex = Math.max(1, 10 + 2 * initiative);
  return {
    ...creature,
    type,
    ac,
    speed: creature.speed || USUAL_SPEED,
    ...(hp !== before.hp && { hp, hitDice: String(hp) }),
    ...(xp !== before.xp && { xp, cr: crForXp(xp) }),
    ...(initiative !== before.initiative && { abilities: { ...creature.abilities, dex } }),
    actions: [...creature.actions.filter((action) => !attackOf(action)), ...attacks],
    source: SOURCE,
  };
}
