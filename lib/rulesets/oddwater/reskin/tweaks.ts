import { signed } from '@/lib/dice';
import { clamp } from '@/lib/engine/numbers';
import { checked } from '@/lib/engine/parse-once';
import type { Tweakable } from '@/lib/engine/reskin/contract';
import {
  chosenValue,
  distinctList,
  shiftValue,
  textValue,
  wholeValue,
} from '@/lib/engine/reskin/tweak-values';
import { isHostile } from '../action';
import type { Creature, FoeAction, StatLine } from '../creature';
import { ELEMENTS, PHYSICAL } from '../elements';
import { diceSchema } from '../fields';
import { foeNumbers } from '../scaling';

// A tweak gives the figure at Basic. The higher tiers scale from it as they do from ours.

export const DAMAGE_TYPES = [PHYSICAL, ...ELEMENTS] as const;

/** An override of the same figure would undo the tweak at its tiers. */
function withLine(creature: Creature, line: Partial<StatLine>): Creature {
  const overrides = creature.overrides.map((override) => {
    const kept = { ...override };
    for (const field of Object.keys(line)) delete kept[field as keyof StatLine];
    return kept;
  });
  return { ...creature, ...line, overrides };
}

function shifted(creature: Creature, field: 'attack' | 'initiative', shift: number): Creature {
  const moved = (value: number): number => clamp(value + shift, -99, 99);
  const overrides = creature.overrides.map((override) =>
    override[field] === undefined ? override : { ...override, [field]: moved(override[field]) },
  );
  return { ...creature, [field]: moved(creature[field]), overrides };
}

export function isBlow(action: FoeAction): boolean {
  return isHostile(action) && action.effect === 'damage';
}

function defence(
  figure: string,
  name: string,
  list: 'weaknesses' | 'resistances',
): Tweakable<Creature> {
  return {
    figure,
    name,
    example: 'fire',
    choices: ELEMENTS,
    read: (creature) => distinctList(creature[list]),
    apply(creature, { value }) {
      const element = chosenValue(value, 'An element', ELEMENTS);
      return { ...creature, [list]: [...new Set([...creature[list], element])] };
    },
  };
}

export const TWEAKABLE: Tweakable<Creature>[] = [
  {
    figure: 'ac',
    name: 'AC',
    example: '15',
    read: (creature) => String(foeNumbers(creature, 'basic').ac),
    apply: (creature, tweak) => withLine(creature, { ac: wholeValue(tweak, 'AC', 0, 99) }),
  },
  {
    figure: 'hp',
    name: 'HP',
    example: '60',
    read: (creature) => String(foeNumbers(creature, 'basic').maxHp),
    apply: (creature, tweak) => ({
      ...withLine(creature, { hp: wholeValue(tweak, 'HP', 1, 9999) }),
      hpPercent: 100,
    }),
  },
  {
    figure: 'toHit',
    name: 'Attack',
    example: '+2',
    read: (creature) => signed(foeNumbers(creature, 'basic').attack),
    apply: (creature, tweak) => shifted(creature, 'attack', shiftValue(tweak, 'Attack')),
  },
  {
    figure: 'initiative',
    name: 'Initiative',
    example: '+2',
    read: (creature) => signed(foeNumbers(creature, 'basic').initiative),
    apply: (creature, tweak) => shifted(creature, 'initiative', shiftValue(tweak, 'Initiative')),
  },
  {
    figure: 'die',
    name: 'Damage die',
    example: '1d8',
    read: (creature) => foeNumbers(creature, 'basic').die,
    apply: (creature, { value }) => withLine(creature, { die: checked(diceSchema, value) }),
  },
  {
    figure: 'damageType',
    name: 'Damage type',
    example: 'frost',
    choices: DAMAGE_TYPES,
    read: ({ actions }) => distinctList(actions.filter(isBlow).map((it) => it.element ?? PHYSICAL)),
    apply(creature, { value }) {
      const type = chosenValue(value, 'A damage type', DAMAGE_TYPES);
      const element = type === PHYSICAL ? null : type;
      const actions = creature.actions.map((each) => (isBlow(each) ? { ...each, element } : each));
      return { ...creature, actions };
    },
  },
  defence('weakness', 'Weak to', 'weaknesses'),
  defence('resistance', 'Resists', 'resistances'),
  {
    figure: 'trait',
    name: 'Added trait',
    example: 'It sheds a dim light.',
    read: () => '',
    apply(creature, tweak) {
      const trait = `${tweak.label}: ${textValue(tweak, 'Say what the trait does.')}`;
      return { ...creature, text: `${creature.text} ${trait}`.trim().slice(0, 2000) };
    },
  },
];
