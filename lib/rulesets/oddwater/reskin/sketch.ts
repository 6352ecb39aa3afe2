import { checked } from '@/lib/engine/parse-once';
import { chosenValue } from '@/lib/engine/reskin/tweak-values';
import { creatureSchema, type Creature, type FoeAction } from '../creature';
import { PHYSICAL } from '../elements';
import { DAMAGE_TYPES, isBlow } from './tweaks';

interface SketchedAttack {
  name: string;
  toHit: number;
  dice: string;
  damageType: string;
}

/** As much of a creature as another game's stat block can give. */
interface Sketch extends Pick<Creature, 'type' | 'ac' | 'hp' | 'initiative' | 'xp'> {
  attacks: SketchedAttack[];
}

function attackOf(creature: Creature, action: FoeAction): SketchedAttack {
  return {
    name: action.name,
    toHit: creature.attack + action.accuracy,
    dice: action.dice || creature.die,
    damageType: action.element ?? PHYSICAL,
  };
}

export function sketchOf(creature: Creature): Sketch {
  const { type, ac, hp, initiative, xp, actions } = creature;
  const attacks = actions.filter(isBlow).map((action) => attackOf(creature, action));
  return { type, ac, hp, initiative, xp, attacks };
}

/** The first attack sets the creature's Attack and die, and the others differ from it. */
export function withSketch(creature: Creature, { attacks, ...line }: Sketch): Creature {
  const attack = attacks[0]?.toHit ?? creature.attack;
  const die = attacks[0]?.dice ?? creature.die;
  const others = creature.actions.filter((action) => !isBlow(action));
  const freeIds = [...attacks, ...others]
    .map((_, place) => `attack-${place + 1}`)
    .filter((id) => !others.some((action) => action.id === id));

  const blows = attacks.map(({ name, toHit, dice, damageType }, place) => {
    const type = chosenValue(damageType, 'A damage type', DAMAGE_TYPES);
    return {
      ...creature.actions.find((action) => isBlow(action) && action.name === name),
      id: freeIds[place],
      name,
      accuracy: toHit - attack,
      dice: dice === die ? '' : dice,
      element: type === PHYSICAL ? null : type,
    };
  });
  const actions = [...blows, ...others];
  return checked(creatureSchema, { ...creature, ...line, attack, die, actions });
}
