import { requireActor } from '@/lib/engine/actors';
import { defineRuleSet } from '@/lib/engine/define-rule-set';
import { capitalised } from '@/lib/engine/words';
import { checkDice } from './checks';
import { deathSavesOf } from './combat/dying';
import { harm } from './combat/harm';
import { enter, slots } from './combat/initiative';
import { isLairIdle, LAIR } from './combat/offers';
import { isMoot, resume, skipped } from './combat/resume';
import { fifthTaskSchema } from './combat/tasks';
import { turnEnds, turnStarts } from './combat/turn';
import { fifthCommandSchema } from './commands';
import { CONDITIONS } from './conditions';
import { ABILITIES, creatureSchema, DAMAGE_TYPES, SKILLS } from './creature';
import { gaugeEncounter } from './difficulty';
import { isImmune } from './effects/apply-effect';
import { effectsOn } from './effects/borne';
import { endConcentration } from './effects/concentration';
import { maxHpOf } from './effects/exhaustion';
import { armourOf } from './effects/modifiers';
import { conditionGained, settle } from './effects/settle';
import { formatCr, MAX_LEVEL, xpForLevel } from './experience';
import { guardedBy } from './guards/guarding';
import { heroSheetSchema } from './hero';
import { improvise } from './improvise';
import { memorySchema } from './memory';
import { reskinning } from './reskin';
import { advancement, COINS, workReward } from './rewards';
import { runCommand } from './run-command';
import { lapseSummons } from './summons';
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
    actorState: memorySchema,
  },

  conditions: CONDITIONS,
  damageTypes: DAMAGE_TYPES,
  skills: [...Object.keys(SKILLS), ...ABILITY_NAMES],
  saves: ABILITY_NAMES,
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
  stopsHealing: (actor) =>
    effectsOn(actor).find(({ effect }) => effect.stopsHealing)?.effect.name ??
    guardedBy(actor, ({ neverHeals }) => neverHeals),
  isIdle: isLairIdle,
  deathSavesOf,

  enter,
  slots: (_, actors, markers) => slots(actors, markers),
  turnStarts,
  turnEnds,
  // Each target is looked up again, since what befalls one may change the shape of the next.
  harm: (play, { id }, blow) => void harm(play, requireActor(play, id), blow),
  isImmune: (play, { id }, condition) => isImmune(requireActor(play, id), condition),
  downedByHand: endConcentration,
  conditionGained,
  checkDice: (_, roller, using, step) => checkDice(roller, using, step),
  workReward: (play, prize, recipients) => workReward(prize, recipients, play.ruleSettings),

  settle,
  timePasses: lapseSummons,
  run: runCommand,
  resume,
  isMoot,
  skipped,
});
