import { checked } from '@/lib/engine/parse-once';
import { creatureSchema } from '../creature';
import { figuresOf } from '../creature-figures';
import { readHitDice, wholeHitDice } from '../hit-dice';
import type { RulesPart } from '../types';

export const bestiaryRules: RulesPart<'describeCreature' | 'improvise' | 'rateFight'> = {
  describeCreature(creature) {
    const { id, name, type, ac, hitDice } = creature;
    const { hp, hpDice, xp } = figuresOf(creature);
    const rankValue = wholeHitDice(readHitDice(hitDice));
    return {
      id,
      name,
      type,
      size: '',
      rank: `HD ${hitDice}`,
      rankValue,
      maxHp: hp,
      hpDice,
      ac,
      xp,
    };
  },
  improvise: (sketch) => checked(creatureSchema, { id: 'improvised', hitDice: 1, ...sketch }),
  rateFight: () => null,
};
