import * as z from 'zod';
import { durationSchema } from '@/lib/engine/actor/conditions';
import {
  hpSchema,
  initiativeSchema,
  notationSchema,
  targetsSchema,
  wholeNumber,
} from '@/lib/engine/inputs';
import { idSchema } from '@/lib/prep/records/fields';
import { MAX_COMBATANTS } from '@/lib/prep/roster-count';
import { effectSchema, LONGEST_NAME } from './effect';
import { ABILITIES, ACTION_LISTS } from './terms';

export const edgeSchema = z.enum(['advantage', 'normal', 'disadvantage']);
export const reactionKindSchema = z.enum(['miss', 'halve', 'shield', 'counter']);

const placeSchema = z.int().min(0);

const aimedSchema = z.object({
  actorId: idSchema,
  targetIds: z.array(idSchema).max(MAX_COMBATANTS).default([]),
  /** The target of each attack, ray or dart. Left out, they go round `targetIds` in turn. */
  spread: z.array(idSchema).max(MAX_COMBATANTS).optional(),
  /** One of its other ways to deal damage, such as two-handed. */
  choice: placeSchema.optional(),
  /** Left out, it follows from both sides' conditions. */
  edge: edgeSchema.optional(),
  /** Its damage, healing or sleep as rolled at the table. An attack's is asked for once it hits. */
  total: wholeNumber('The total', 0, 9999).optional(),
  /** Acts in spite of being surprised, incapacitated or down, or of having no use left. */
  overrule: z.boolean().default(false),
});

const actSchema = aimedSchema.extend({
  type: z.literal('act'),
  list: z.enum(ACTION_LISTS).default('actions'),
  /** Its place in that list, or among the hero's saved actions. */
  action: placeSchema,
  /** Which of its routines or options. */
  way: placeSchema.default(0),
  magical: z.boolean().optional(),
});

export const summonsSchema = z.object({
  creatureId: idSchema,
  count: wholeNumber('How many', 1, 50).default(1),
  initiative: initiativeSchema.nullable().default(null),
});

const castSchema = aimedSchema.extend({
  type: z.literal('cast'),
  spell: z.string().max(100),
  /** The level that it is cast at. Left out, the lowest for which there is a slot. */
  slot: wholeNumber("A slot's level", 1, 9).optional(),
  /** Uses a spell that the caster is keeping up, with no slot. */
  again: z.boolean().default(false),
  /** Its area is empty just now, so `targetIds` is not read. */
  onNobody: z.boolean().default(false),
  /** Stands in for the caster's spell save DC. */
  dc: wholeNumber('The spell save DC', 1, 40).optional(),
  /** What it conjures, or turns its target into. */
  creature: summonsSchema.optional(),
});

const summonSchema = summonsSchema.extend({
  type: z.literal('summon'),
  actorId: idSchema,
  /** What becomes of them when the summoner's concentration ends. `stay` takes none. */
  afterwards: z.enum(['stay', 'vanish', 'turnHostile']),
});

const reactSchema = z.object({
  type: z.literal('react'),
  kind: reactionKindSchema,
  /** The deed that the GM was looking at, so that a newer one is never amended by mistake. */
  deedId: z.string().max(200),
  /** The key of one of its blows. Countering takes none. */
  blow: z.string().max(200).optional(),
  /** Left out, it is the blow's target. */
  reactorId: idSchema.optional(),
});

/** An effect that the GM gives directly, with no save and no slot. */
const giveEffectSchema = z.object({
  type: z.literal('effect'),
  targetIds: targetsSchema,
  effect: effectSchema,
  /** `untilRemoved` leaves it to the effect's own span. */
  duration: durationSchema.default({ kind: 'untilRemoved' }),
  sourceId: idSchema.optional(),
  /** It ends with its source's concentration. */
  concentration: z.boolean().default(false),
  magical: z.boolean().default(false),
  secret: z.boolean().default(false),
  /** Gives it in spite of an immunity. */
  overrule: z.boolean().default(false),
});

/** An area that is on no stat block: damage, a condition or both, behind one save. */
const areaSchema = z.object({
  type: z.literal('area'),
  targetIds: targetsSchema,
  /** As typed damage is written: "8d6 fire". It is rolled once for all. */
  amount: notationSchema.optional(),
  ability: z.enum(ABILITIES),
  dc: wholeNumber('The DC', 1, 40),
  half: z.boolean().default(true),
  condition: z.string().trim().min(1).max(LONGEST_NAME).optional(),
  magical: z.boolean().default(false),
});

const counted = (what: string): z.ZodInt => wholeNumber(what, 0, 3);

export const fifthCommandSchema = z.discriminatedUnion('type', [
  actSchema,
  castSchema,
  summonSchema,
  reactSchema,
  giveEffectSchema,
  areaSchema,
  /** With no creature, they go back to their own shape. */
  z.object({
    type: z.literal('transform'),
    targetIds: targetsSchema,
    creatureId: idSchema.nullable(),
  }),
  z.object({
    type: z.literal('setCounter'),
    actorId: idSchema,
    key: z.string().max(300),
    left: wholeNumber('What is left', 0, 99),
  }),
  z.object({
    type: z.literal('setExhaustion'),
    actorId: idSchema,
    level: wholeNumber('Exhaustion', 0, 6),
  }),
  z.object({
    type: z.literal('setDeathSaves'),
    actorId: idSchema,
    successes: counted('Successes'),
    failures: counted('Failures'),
  }),
  z.object({ type: z.literal('deathSave'), actorId: idSchema }),
  z.object({
    type: z.literal('shortRest'),
    healing: z
      .array(z.object({ heroId: idSchema, amount: hpSchema }))
      .max(200)
      .default([]),
  }),
  z.object({ type: z.literal('longRest') }),
]);

export type Edge = z.infer<typeof edgeSchema>;
export type ReactionKind = z.infer<typeof reactionKindSchema>;
export type Aimed = z.infer<typeof aimedSchema>;
export type FifthCommand = z.infer<typeof fifthCommandSchema>;
export type FifthCommandInput = z.input<typeof fifthCommandSchema>;
export type CommandOf<Type extends FifthCommand['type']> = Extract<FifthCommand, { type: Type }>;
