import type { ReadingRules } from '@/lib/engine/rule-set';
import { bestiaryReadings } from './bestiary/readings';
import { combatReadings } from './combat/readings';
import { termsSchema } from './combat/terms';
import { creatureSchema } from './creature';
import { amountCarried } from './gear/at-home';
import { GEAR } from './gear/gear';
import { heroSheetSchema } from './hero';
import { advancement, xpForLevel } from './party/callings';
import { COINS } from './rewards/coins';
import { guardedGold } from './rewards/guarded-gold';
import { houseOf, whiteboxSettingsSchema } from './settings';
import { whiteboxStateSchema } from './state';
import type { Whitebox } from './types';

export const readings: ReadingRules<Whitebox> = {
  id: 'whitebox',
  name: 'White Box',
  schemas: {
    hero: heroSheetSchema,
    creature: creatureSchema,
    settings: whiteboxSettingsSchema,
    state: whiteboxStateSchema,
    terms: termsSchema,
  },
  ...bestiaryReadings,
  ...combatReadings,
  loadImporter: async () => (await import('./importer')).importer,

  describeHero: ({ level, maxHp, ac, calling }) => ({ level, maxHp, ac, calling, passive: null }),
  items: GEAR.map(({ name }) => name),
  startingXp: ({ calling, level }) => xpForLevel(calling, level),
  advancement,
  carriedOf: amountCarried,

  rollsHitPoints: true,
  coins: COINS,
  economy: { purseName: 'The party', heroesHoldGoods: true, splitsXp: true },
  awardsXp: () => true,
  gainsXp: ({ fallen }) => !fallen,
  paysForTreasure: (settings) => houseOf(settings).xpPerGold > 0,
  guardedGold,
};
