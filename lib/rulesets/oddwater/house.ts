import * as z from 'zod';
import houseValues from '@/content/oddwater/house.json';
import { wholeNumber } from '@/lib/engine/inputs';
import { sameName } from '@/lib/engine/words';
import { idSchema, lineSchema, nameSchema } from '@/lib/prep/records/fields';
import { actionSchema } from './action';
import { challengeDcSchema, chance, modifier, optionalDiceSchema, percent, sum } from './fields';
import { gearSchema, MAX_LEVEL } from './hero';
import { statusNameSchema } from './statuses';
import { tierSchema } from './tiers';

export const DIFFICULTIES = ['easy', 'standard', 'hard', 'daunting'] as const;

const price = sum('A price');

const statusSchema = z.object({
  /** Of its bearer's. A stance lasts until its user's next turn instead. */
  turns: wholeNumber('Turns', 1, 99).default(1),
  /** Dealt, or healed, as each of those turns starts. */
  dice: optionalDiceSchema.default(''),
  protection: wholeNumber('Protection', 0, 99).default(0),
  acReduction: wholeNumber('An AC reduction', 0, 99).default(0),
  /** Added to attacks on its bearer. */
  exposure: modifier('Exposure').default(0),
  accuracyPenalty: wholeNumber('An accuracy penalty', 0, 99).default(0),
  outgoingPercent: percent('An outgoing multiplier').default(100),
});

const supplySchema = z.object({
  name: nameSchema,
  text: lineSchema,
  price,
  /** The most that the Company can carry. */
  stack: wholeNumber('A stack', 1, 9999),
  /** What each one becomes when it is found with the stack full. */
  overflowGold: sum('Overflow gold'),
  /** Null for a provision, which is used up by the story. */
  action: actionSchema.nullable().default(null),
});

const benefitSchema = z.object({
  name: nameSchema,
  text: lineSchema,
  price,
  goldPercent: percent('A gold bonus').default(0),
  xpPercent: percent('An XP bonus').default(0),
});

/** Every figure that the guide leaves to other books. */
export const houseSchema = z.object({
  limits: z.object({
    activeHeroes: wholeNumber('Active places', 1, 200),
    training: wholeNumber('A training cap', 0, 99),
    rank: wholeNumber('A rank cap', 0, 99),
  }),
  prices: z.object({
    /** In XP, times the step being bought. */
    training: price,
    /** In gold, times the rank being bought. */
    weaponRank: price,
    armourRank: price,
    templeRecovery: price,
    /** Times the hero's level. */
    resurrection: price,
    lodging: price,
  }),
  damage: z.object({
    physicalResistancePercent: chance('Physical resistance'),
    defendedPercent: chance('Damage when Defended'),
  }),
  dcs: z.record(z.enum(DIFFICULTIES), challengeDcSchema),
  tiers: z.record(
    tierSchema,
    z.object({
      soft: chance('An increase'),
      control: chance('An increase'),
      resistedFreeze: chance('An increase'),
    }),
  ),
  statuses: z.record(statusNameSchema, statusSchema),
  supplies: z.record(idSchema, supplySchema),
  spells: z.record(
    idSchema,
    z.object({ price, level: wholeNumber('A level', 1, MAX_LEVEL), action: actionSchema }),
  ),
  /** Legacy gear is found, never sold. */
  gear: z.record(idSchema, gearSchema.extend({ slot: z.enum(['weapon', 'armour']) })),
  /** Things to wear and to keep, which do nothing unless a challenge asks for them. */
  keepsakes: z.record(
    idSchema,
    z.object({ name: nameSchema, text: lineSchema, shelf: z.enum(['attire', 'artifact']) }),
  ),
  benefits: z.record(idSchema, benefitSchema),
});

export type House = z.infer<typeof houseSchema>;
export type Supply = z.infer<typeof supplySchema>;
export type StatusValues = z.infer<typeof statusSchema>;

export const OUR_HOUSE: House = houseSchema.parse(houseValues);

/** The ledger knows items by name alone. */
export function named<Entry extends { name: string }>(
  list: Record<string, Entry>,
  name: string,
): Entry | undefined {
  return Object.values(list).find((entry) => sameName(entry.name, name));
}

export function itemNames({ supplies, gear, keepsakes }: House): string[] {
  return [supplies, gear, keepsakes].flatMap((list) =>
    Object.values<{ name: string }>(list).map(({ name }) => name),
  );
}
