import { signed } from '@/lib/dice';
import { clamp } from '@/lib/engine/numbers';
import { checked } from '@/lib/engine/parse-once';
import type { Tweakable } from '@/lib/engine/reskin/contract';
import { distinctList, shiftValue, textValue, wholeValue } from '@/lib/engine/reskin/tweak-values';
import { attackSchema } from '../attack';
import type { Creature, Special } from '../creature';
import { acWords, figuresOf, otherAc, withHitDice } from '../creature-figures';
import { hitDiceSchema } from '../hit-dice';

function addedSpecial(figure: string, kind: Special['kind'], example: string): Tweakable<Creature> {
  return {
    figure,
    name: `Special ${kind}`,
    example,
    read: () => '',
    apply(creature, tweak) {
      const special = { name: tweak.label, kind, text: textValue(tweak, 'Say what it does.') };
      return { ...creature, specials: [...creature.specials, special] };
    },
  };
}

export const TWEAKABLE: Tweakable<Creature>[] = [
  {
    figure: 'hitDice',
    name: 'Hit dice',
    example: '4+1',
    read: ({ hitDice }) => hitDice,
    apply: (creature, { value }) => withHitDice(creature, checked(hitDiceSchema, value)),
  },
  {
    figure: 'ac',
    name: 'AC, ascending',
    example: '15',
    read: ({ ac }) => acWords(ac),
    apply: (creature, tweak) => ({ ...creature, ac: wholeValue(tweak, 'AC', 0, 40) }),
  },
  {
    figure: 'descendingAc',
    name: 'AC, descending',
    example: '4',
    read: ({ ac }) => acWords(ac),
    apply: (creature, tweak) => ({
      ...creature,
      ac: otherAc(wholeValue(tweak, 'Descending AC', otherAc(40), otherAc(0))),
    }),
  },
  {
    figure: 'hp',
    name: 'HP',
    example: '20',
    read: (creature) => String(figuresOf(creature).hp),
    apply: (creature, tweak) => ({ ...creature, hp: wholeValue(tweak, 'HP', 1, 9999) }),
  },
  {
    figure: 'toHit',
    name: 'Attack bonus',
    example: '+2',
    read: (creature) => signed(figuresOf(creature).bonus),
    apply(creature, tweak) {
      const bonus = figuresOf(creature).bonus + shiftValue(tweak, 'The bonus');
      return { ...creature, bonus: clamp(bonus, -20, 40) };
    },
  },
  {
    figure: 'damage',
    name: 'Damage',
    example: '2d6',
    read: ({ attacks }) => distinctList(attacks.map(({ damage }) => damage).filter(Boolean)),
    apply(creature, tweak) {
      const damage = checked(attackSchema.shape.damage, textValue(tweak, 'Give its damage dice.'));
      const attacks = creature.attacks.map((each) => (each.damage ? { ...each, damage } : each));
      return { ...creature, attacks };
    },
  },
  {
    figure: 'move',
    name: 'Move',
    example: '9',
    read: ({ move }) => String(move),
    apply: (creature, tweak) => ({ ...creature, move: wholeValue(tweak, 'Move', 0, 99) }),
  },
  {
    figure: 'morale',
    name: 'Morale',
    example: '9',
    read: ({ morale }) => String(morale ?? 'never checks'),
    apply: (creature, tweak) => ({ ...creature, morale: wholeValue(tweak, 'Morale', 2, 12) }),
  },
  addedSpecial('specialAttack', 'attack', 'Save or sleep for a turn.'),
  addedSpecial('specialDefence', 'defence', 'Only silver harms it.'),
];
