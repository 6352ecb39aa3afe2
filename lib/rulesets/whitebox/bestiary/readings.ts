import { checked } from '@/lib/engine/parse-once';
import { creatureSchema } from '../creature';
import { figuresOf } from '../creature-figures';
import { hitDiceForHp, hitDiceOrder, readHitDice } from '../hit-dice';
import { houseOf } from '../settings';
import type { RulesPart } from '../types';
import { reskinning } from './reskinning';

export const bestiaryReadings: RulesPart<
  | 'describeCreature'
  | 'improvise'
  | 'tailor'
  | 'reskinning'
  | 'rateFight'
  | 'loadDenizens'
  | 'trapWords'
> = {
  describeCreature(creature) {
    const { id, name, type, ac, hitDice } = creature;
    const { hp: maxHp, hpDice, xp } = figuresOf(creature);
    const rank = `HD ${hitDice}`;
    const rankValue = hitDiceOrder(readHitDice(hitDice));
    return { id, name, type, size: '', rank, rankValue, maxHp, hpDice, ac, xp };
  },
  improvise({ name, hp, ac, xp }) {
    const hitDice = hitDiceForHp(hp);
    // XP left blank arrives as 0, and here the hit dice can answer for it.
    return checked(creatureSchema, { id: 'improvised', name, hitDice, hp, ac, xp: xp || null });
  },
  tailor(creature, settings) {
    const { xpByHitDice, xpPerFurtherDie } = houseOf(settings);
    return { ...creature, xpTable: { xpByHitDice, xpPerFurtherDie } };
  },
  reskinning,
  // The original game has no measure of a fair fight.
  rateFight: () => null,
  loadDenizens: async () => (await import('./denizens')).denizens,
  trapWords: { asleep: 'Asleep' },
};
