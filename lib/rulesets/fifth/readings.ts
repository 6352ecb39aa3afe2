import type { ReadingRules } from '@/lib/engine/rule-set';
import { capitalised } from '@/lib/engine/words';
import { deathSavesOf } from './combat/dying';
import { isLairIdle, LAIR } from './combat/offers';
import { isYetToRise } from './combat/regeneration';
import { CONDITIONS } from './conditions';
import { ABILITIES, creatureSchema, DAMAGE_TYPES, SKILLS } from './creature';
import { gaugeEncounter } from './difficulty';
import { maxHpOf } from './effects/exhaustion';
import { armourOf } from './effects/modifiers';
import { formatCr, MAX_LEVEL, xpForLevel } from './experience';
import { heroSheetSchema } from './hero';
import { improvise } from './improvise';
import { memorySchema } from './memory';
import { reskinning } from './reskin';
import { advancement, COINS } from './rewards';
import { bonusOnSheet } from './stats';
import { fifthSettingsSchema, type Fifth } from './types';

const ABILITY_NAMES = ABILITIES.map(capitalised);

export const readings: ReadingRules<Fifth> = {
  id: 'fifth',
  name: '5e (2014)',
  schemas: {
    hero: heroSheetSchema,
    creature: creatureSchema,
    settings: fifthSettingsSchema,
    actorState: memorySchema,
  },

  conditions: CONDITIONS,
  damageTypes: DAMAGE_TYPES,
  skills: [...Object.keys(SKILLS), ...ABILITY_NAMES],
  saves: ABILITY_NAMES,
  passiveSkill: 'Perception',
  hasTempHp: true,
  coins: COINS,
  economy: { purseName: 'The party', heroesHoldGoods: true, splitsXp: true },
  items: [],
  markers: [LAIR],
  atZero: 'Dying',
  roundSeconds: 6,

  describeHero: ({ level, maxHp, ac, passivePerception, calling }) => ({
    level,
    maxHp,
    ac,
    passive: passivePerception,
    calling,
  }),
  checkBonusOf: bonusOnSheet,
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
    const { label, isDangerous, working } = gaugeEncounter(levels, foes);
    return { label, isDangerous, working };
  },
  gauge: { highestLevel: MAX_LEVEL, read: gaugeEncounter },
  loadImporter: async () => (await import('./importer')).importer,
  loadDenizens: async () => (await import('./denizens')).denizens,
  awardsXp: ({ milestones }) => !milestones,
  startingXp: ({ level }) => xpForLevel(level),
  advancement,
  armourOf: (_, actor) => armourOf(actor),
  maxHpOf,
  isIdle: isLairIdle,
  deathSavesOf,
  isYetToRise,
};
