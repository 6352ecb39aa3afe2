import { defineRuleSet } from '@/lib/engine/define-rule-set';
import { formatNumber } from '@/lib/engine/words';
import { actorStateSchema, resourceOf } from './actor-state';
import { bookBodySchema } from './atlas/book';
import { improvise } from './bestiary';
import { challengeSchema } from './challenges/challenge';
import { challengeTopic } from './challenges/standing';
import { armourOf } from './combat/armour';
import { resumeAttack } from './combat/attack';
import { fall, harm } from './combat/damage';
import { timeEveryone, timeStatuses } from './combat/durations';
import { isImmune, resumeStatus } from './combat/effects';
import { enter, slots } from './combat/initiative';
import { resumeAmount } from './combat/land';
import { isMoot, oddwaterTaskSchema } from './combat/tasks';
import { field, stakesOf, tune } from './combat/tune';
import { resumeTick, skipTick, turnStarts } from './combat/turn-start';
import { oddwaterCommandSchema } from './commands';
import { companySchema, isAdventuring, runUnderWay } from './company';
import { creatureSchema } from './creature';
import { ELEMENTS, PHYSICAL } from './elements';
import { fightEnds, spoilsPaid } from './expedition/aftermath';
import { noteDefeat } from './expedition/come-home';
import { homecomingOf, journeyOf } from './expedition/journey';
import { resumePerception, spendPerception } from './expedition/perception';
import { runSchema } from './expedition/run';
import { whereabouts } from './expedition/whereabouts';
import { creatureWith } from './figures';
import { heroNumbers, heroSheetSchema } from './hero';
import { itemNames, OUR_HOUSE } from './house';
import { reskinning } from './reskin';
import { COINS, workReward } from './rewards/payout';
import { runCommand } from './run-command';
import { foeNumbers } from './scaling';
import { houseOf, oddwaterSettingsSchema } from './settings';
import { isHarmful, STATUS_NAMES } from './statuses';
import { reviewGear } from './town/gear';
import { termsSchema, tuningSchema } from './tuning';
import type { Oddwater } from './types';

export const oddwater = defineRuleSet<Oddwater>({
  id: 'oddwater',
  name: 'Oddwater',
  schemas: {
    hero: heroSheetSchema,
    creature: creatureSchema,
    settings: oddwaterSettingsSchema,
    command: oddwaterCommandSchema,
    task: oddwaterTaskSchema,
    state: companySchema,
    actorState: actorStateSchema,
    terms: termsSchema,
    tuning: tuningSchema,
    record: challengeSchema,
    book: bookBodySchema,
    run: runSchema,
  },

  conditions: STATUS_NAMES.map((name) => ({ name, harmful: isHarmful(name) })),
  damageTypes: [PHYSICAL, ...ELEMENTS],
  skills: ['Might', 'Agility', 'Wits', 'Lore', 'Charm', 'Stealth', 'Survival'],
  saves: [],
  coins: COINS,
  economy: { purseName: 'The Company', heroesHoldGoods: false, splitsXp: false },
  items: itemNames(OUR_HOUSE),
  markers: [],
  atZero: 'Fallen',

  describeHero(sheet) {
    const { maxHp, ac } = heroNumbers(sheet);
    return { level: sheet.level, maxHp, ac, passive: null, calling: sheet.calling };
  },
  describeCreature(creature) {
    const { id, name, isProperName, type, book, xp, gold: coin } = creature;
    const { maxHp, ac } = foeNumbers(creature);
    const rank = book > 0 ? `Book ${book}` : '';
    return {
      id,
      name,
      isProperName,
      type,
      size: '',
      rank,
      rankValue: book,
      maxHp,
      hpDice: '',
      ac,
      xp,
      coin,
    };
  },
  improvise,
  reskinning,
  // The guide has no measure of a fight's difficulty but its tier.
  rateFight: () => null,
  loadImporter: async () => (await import('./importer')).importer,
  loadDenizens: async () => (await import('./denizens')).denizens,
  awardsXp: () => true,
  gainsXp: isAdventuring,
  // XP is a balance, and the levels that a hero has were paid for out of it.
  startingXp: () => 0,
  advancement(sheet, xp) {
    const { nextLevelCost: cost } = heroNumbers(sheet);
    const next = `level ${sheet.level + 1}`;
    if (cost === null) return { canLevel: false, note: 'At the highest level' };
    if (xp >= cost) return { canLevel: true, note: `Can buy ${next} in Town` };
    return { canLevel: false, note: `${formatNumber(cost - xp)} XP short of ${next}` };
  },
  poolOf: resourceOf,
  activeLimit: (settings) => houseOf(settings).limits.activeHeroes,
  tailor: (creature, { figures }) => creatureWith(creature, figures),
  field,
  stakesOf,
  armourOf,
  whereabouts,
  isAway: (table) => runUnderWay(table) !== undefined,
  journeyOf,
  homecomingOf,
  topicOf: (command) =>
    command.type === 'attempt' ? challengeTopic(command.challengeId) : undefined,

  tune,
  enter,
  slots,
  fightResumes: timeEveryone,
  fightEnds,
  spoilsPaid,
  turnStarts,
  harm,
  downedByHand: fall,
  isImmune: (_, target, condition) => isImmune(target, condition),
  conditionGained: (play, target, _, replaced) => timeStatuses(play, target, replaced),
  // Skills name approaches. They are not numbers on a sheet.
  checkDice: () => 'd20',
  workReward,
  balancesChanged: reviewGear,
  settle: noteDefeat,

  run: (play, command) => runCommand(play, command.type, command),
  resume(play, task, roll) {
    switch (task.step) {
      case 'attack':
        return resumeAttack(play, task, roll);
      case 'amount':
        return resumeAmount(play, task, roll);
      case 'status':
        return resumeStatus(play, task, roll);
      case 'turnStart':
        return resumeTick(play, task, roll);
      case 'perception':
        return resumePerception(play, task, roll);
    }
  },
  isMoot,
  skipped(play, task) {
    if (task.step === 'turnStart') skipTick(play, task);
    if (task.step === 'perception') spendPerception(play, task);
  },
});
