import * as z from 'zod';
import { acSchema, wholeNumber } from '@/lib/engine/inputs';
import { idSchema, lineSchema, nameSchema } from '@/lib/prep/records/fields';
import { actionSchema, haveOwnIds } from './action';
import { defencesSchema } from './elements';
import { diceSchema, labelSchema, modifier, percent, sum } from './fields';
import { tierSchema } from './tiers';

const timingSchema = z.object({
  /** Counted in the creature's own turns, the lost ones included. */
  turn: wholeNumber('A turn', 1, 99),
  /** Null happens once. */
  every: wholeNumber('A gap', 1, 99).nullable().default(null),
  /** It takes the place of every attack that turn, and not only the first. */
  standsIn: z.boolean().default(true),
});

const foeActionSchema = actionSchema.extend({
  /** How often it is proposed, against the others' weights. A timed action has no use for one. */
  weight: wholeNumber('A weight', 0, 100).default(1),
  timing: timingSchema.nullable().default(null),
  /** Its share of the tier's damage. Null is the creature's. */
  fractionPercent: percent('A damage fraction').nullable().default(null),
});

/** The numbers that an override can replace. */
const lineFields = {
  hp: wholeNumber('HP', 1, 1_000_000),
  ac: acSchema,
  attack: modifier('Attack'),
  die: diceSchema,
  damageBonus: modifier('The damage bonus'),
  initiative: modifier('Initiative'),
  attacks: wholeNumber('Attacks a turn', 1, 9),
  regeneration: wholeNumber('Regeneration', 0, 9999),
  /** Applied after the tier's. */
  hpPercent: wholeNumber('An HP multiplier', 1, 1000),
  /** Its share of the tier's damage. */
  fractionPercent: percent('A damage fraction'),
  /** Multiplies the damage that it deals, after the dice and the bonus. */
  outgoingPercent: percent('An outgoing multiplier'),
};

export const LINE_FIELDS = Object.keys(lineFields);

const overrideSchema = z
  .strictObject(lineFields)
  .partial()
  .extend({ tiers: z.array(tierSchema) });

export const creatureSchema = defencesSchema.extend({
  id: idSchema,
  name: nameSchema,
  /** One creature's own name, which takes no article. Left out, the name's wording decides. */
  isProperName: z.boolean().optional(),
  type: labelSchema.default(''),
  /** The book that it first appears in. */
  book: wholeNumber('A book', 0, 99).default(0),
  text: lineSchema,
  ...lineFields,
  damageBonus: lineFields.damageBonus.default(0),
  initiative: lineFields.initiative.default(0),
  attacks: lineFields.attacks.default(1),
  regeneration: lineFields.regeneration.default(0),
  hpPercent: lineFields.hpPercent.default(100),
  fractionPercent: lineFields.fractionPercent.default(100),
  outgoingPercent: lineFields.outgoingPercent.default(100),
  xp: sum('XP').default(0),
  gold: sum('Gold').default(0),
  actions: z.array(foeActionSchema).max(30).refine(haveOwnIds, 'Two actions have the same id.'),
  overrides: z.array(overrideSchema).max(10).default([]),
  /** Made up at the table. Its numbers are as the GM typed them, whatever the tier. */
  isImprovised: z.boolean().default(false),
  /** The tier that it is fought at. The library's creatures stand at Basic. */
  tier: tierSchema.default('basic'),
});

export type Creature = z.infer<typeof creatureSchema>;
export type FoeAction = z.infer<typeof foeActionSchema>;
export type StatLine = Pick<Creature, keyof typeof lineFields>;
