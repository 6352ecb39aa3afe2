import * as z from 'zod';
import { diceProblem } from '@/lib/dice';
import { idSchema, lineSchema, nameSchema, optionalIdSchema } from './fields';

const dcSchema = z.int().min(1, 'A DC is at least 1.').max(99, 'A DC is at most 99.');

const rollSchema = z.object({
  /** A skill or an ability, as the rule set names it: "Athletics", "Dex". */
  using: z.string().trim().max(60),
  dc: dcSchema,
});

const CHANCE_FAULT = 'Type a chance from 1 in 6 to 5 in 6.';

/** So many faces of a d6, from 1 up. */
const chanceSchema = z.object({
  in6: z.int(CHANCE_FAULT).min(1, CHANCE_FAULT).max(5, CHANCE_FAULT),
});

const attemptSchema = z.union([rollSchema, chanceSchema], {
  error: ({ input }) =>
    'in6' in Object(input) ? CHANCE_FAULT : 'Give it a DC, as a whole number.',
});

const damageSchema = z.string().superRefine((text, context) => {
  const problem = text === '' ? null : diceProblem(text);
  if (problem) context.addIssue({ code: 'custom', message: problem });
});

/** From the slowest to the fastest. Each step down is a hurry. */
export const TIME_STEPS = ['day', 'hour', 'ten minutes', 'minute', 'round'] as const;

const favourSchema = z.int().min(0).max(5).default(0);

const socialSchema = z.object({
  /** Who is being swayed. A hero is told something or takes a penalty, and is never compelled. */
  against: z.enum(['npc', 'hero']),
  /** The NPC who is swayed, or who does the swaying. */
  npcId: optionalIdSchema,
  /** What a hero who fails is stuck with: "disadvantage on haggling until dusk". */
  penalty: lineSchema,
  favourWon: favourSchema,
  favourLost: favourSchema,
});

/**
 * The whole chain, any link of which may be missing: who notices without trying, the roll to
 * attempt it, the chance that it springs, the save, and what follows from failing the last of those.
 */
export const checkSchema = z.object({
  kind: z.literal('check'),
  id: idSchema,
  name: nameSchema,
  passive: dcSchema.nullable().default(null),
  /** The skill of that score, where it is not the one that the rules notice things with. */
  passiveUsing: z.string().trim().max(60).default(''),
  attempt: attemptSchema.nullable().default(null),
  /** The chance that it goes off, for each who comes by. */
  springs: chanceSchema.nullable().default(null),
  save: rollSchema.nullable().default(null),
  /** Dice with a type, such as "1d6 bludgeoning". */
  damage: damageSchema.default(''),
  halfOnSuccess: z.boolean().default(false),
  condition: z.string().trim().max(60).default(''),
  /** A consequence in the story, which the GM tells. */
  failure: lineSchema,
  ends: lineSchema,
  /** What success tells or does in the story. */
  success: lineSchema,
  /** What success earns. */
  rewardId: optionalIdSchema,
  /** How long it takes without hurrying. */
  takes: z.enum(TIME_STEPS).nullable().default(null),
  /** Why the DC is what it is, in the world. */
  reason: lineSchema,
  social: socialSchema.nullable().default(null),
});

export type TimeStep = (typeof TIME_STEPS)[number];
export type DcRoll = z.infer<typeof rollSchema>;
export type Chance = z.infer<typeof chanceSchema>;
export type Social = z.infer<typeof socialSchema>;
export type Check = z.infer<typeof checkSchema>;
