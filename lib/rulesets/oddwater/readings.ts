import type { ReadingRules } from '@/lib/engine/rule-set';
import { formatNumber } from '@/lib/engine/words';
import { actorStateSchema, resourceOf } from './actor-state';
import { bookBodySchema } from './atlas/book';
import { improvise } from './bestiary';
import { challengeSchema } from './challenges/challenge';
import { armourOf } from './combat/armour';
import { field, stakesOf } from './combat/tune';
import { companySchema, isAdventuring, runUnderWay } from './company';
import { creatureSchema } from './creature';
import { ELEMENTS, PHYSICAL } from './elements';
import { runSchema } from './expedition/run';
import { creatureWith } from './figures';
import { heroNumbers, heroSheetSchema } from './hero';
import { itemNames, OUR_HOUSE } from './house';
import { reskinning } from './reskin';
import { COINS } from './rewards/payout';
import { foeNumbers } from './scaling';
import { houseOf, oddwaterSettingsSchema } from './settings';
import { isHarmful, STATUS_NAMES } from './statuses';
import { termsSchema, tuningSchema } from './tuning';
import type { Oddwater } from './types';

export const readings: ReadingRules<Oddwater> = {
  id: 'oddwater',
  name: 'Oddwater',
  schemas: {
    hero: heroSheetSchema,
    creature: creatureSchema,
    settings: oddwaterSettingsSchema,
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
  isAway: (table) => runUnderWay(table) !== undefined,
};
