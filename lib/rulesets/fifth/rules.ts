import { withBonus } from '@/lib/dice';
import { defineRuleSet } from '@/lib/engine/define-rule-set';
import { capitalised } from '@/lib/engine/words';
import { act } from './combat/act';
import { resumeAttack } from './combat/attack';
import {
  endConcentration,
  endConcentrationIfHelpless,
  resumeConcentration,
} from './combat/concentration';
import { resumeDamage } from './combat/damage-rolls';
import { harm } from './combat/harm';
import { enter, slots } from './combat/initiative';
import { resumeSave } from './combat/saves';
import { fifthTaskSchema } from './combat/tasks';
import { fifthCommandSchema } from './commands';
import { CONDITIONS } from './conditions';
import { ABILITIES, creatureSchema, DAMAGE_TYPES, SKILLS } from './creature';
import { rateEncounter } from './difficulty';
import { formatCr, xpForLevel } from './experience';
import { heroSheetSchema } from './hero';
import { improvise } from './improvise';
import { reskinning } from './reskin';
import { longRest } from './rest';
import { advancement, COINS, workReward } from './rewards';
import { abilityNamed, checkBonus, saveBonus } from './stats';
import { fifthSettingsSchema, type Fifth } from './types';

const ABILITY_NAMES = ABILITIES.map(capitalised);

export const fifth = defineRuleSet<Fifth>({
  id: 'fifth',
  name: '5e (2014)',
  schemas: {
    hero: heroSheetSchema,
    creature: creatureSchema,
    settings: fifthSettingsSchema,
    command: fifthCommandSchema,
    task: fifthTaskSchema,
  },

  conditions: CONDITIONS,
  damageTypes: DAMAGE_TYPES,
  skills: [...Object.keys(SKILLS), ...ABILITY_NAMES],
  saves: ABILITY_NAMES,
  coins: COINS,
  economy: { purseName: 'The party', heroesHoldGoods: true, splitsXp: true },
  items: [],
  markers: [{ name: 'Lair actions', initiative: 20 }],
  atZero: 'Dying',

  describeHero: ({ level, maxHp, ac, passivePerception, calling }) => ({
    level,
    maxHp,
    ac,
    passive: passivePerception,
    calling,
  }),
  describeCreature: ({ id, name, type, size, cr, hp, hitDice, ac, xp }) => ({
    id,
    name,
    type,
    size,
    rank: `CR ${formatCr(cr)}`,
    rankValue: cr,
    maxHp: hp,
    hpDice: hitDice,
    ac,
    xp,
  }),
  improvise,
  reskinning,

  rateFight(heroes, foes) {
    if (heroes.length === 0 || foes.length === 0) return null;
    const levels = heroes.map(({ level }) => level);
    const { rating, working } = rateEncounter(levels, foes);
    return { label: capitalised(rating), isDangerous: rating === 'deadly', working };
  },
  awardsXp: ({ milestones }) => !milestones,
  startingXp: ({ level }) => xpForLevel(level),
  advancement,

  enter,
  slots,
  harm,
  downedByHand: endConcentration,
  conditionGained: endConcentrationIfHelpless,
  isImmune(play, target, condition) {
    const stats = play.statsOf(target);
    const immunities = stats.kind === 'creature' ? stats.block.conditionImmunities : [];
    return immunities.includes(condition.toLowerCase());
  },
  checkDice(play, roller, using, step) {
    const stats = play.statsOf(roller);
    const ability = step === 'save' ? abilityNamed(using) : undefined;
    return withBonus('d20', ability ? saveBonus(stats, ability) : checkBonus(stats, using));
  },
  workReward: (play, prize, recipients) => workReward(prize, recipients, play.ruleSettings),

  run: (play, command) => (command.type === 'act' ? act(play, command) : longRest(play)),
  resume(play, task, roll) {
    switch (task.step) {
      case 'attack':
        return resumeAttack(play, task, roll);
      case 'damage':
        return resumeDamage(play, task, roll);
      case 'save':
        return resumeSave(play, task, roll);
      case 'concentration':
        return resumeConcentration(play, task, roll);
    }
  },
});
