import * as z from 'zod';
import { idSchema, lineSchema, nameSchema, optionalIdSchema } from './fields';

/** One change to a reskin's numbers. */
const tweakSchema = z.object({
  /** Why, in the fiction: "Wax-plated". */
  label: nameSchema,
  /** Which number, as the rule set names it: "ac", "hp". */
  figure: z.string().max(60),
  /** A file written by hand gives a number bare. */
  value: z.preprocess(
    (value) => (typeof value === 'number' ? String(value) : value),
    z.string().trim().max(500, 'A tweak can be 500 characters at most.'),
  ),
});

/** A creature of the campaign's own: a reskin of a library creature, or one from scratch. */
export const creatureSchema = z.object({
  kind: z.literal('creature'),
  id: idSchema,
  name: nameSchema,
  /** One creature's own name: its text says "Grik", and not "the Grik". */
  isProperName: z.boolean().default(false),
  /** The library creature whose numbers it has. Null for one made from scratch. */
  baseId: optionalIdSchema,
  fiction: lineSchema,
  tweaks: z.array(tweakSchema).max(20).default([]),
  /** What was edited in its stat block, in the rule set's own shape. It is laid over the tweaks. */
  changes: z.record(z.string(), z.unknown()).default({}),
  /** The stat block of one made from scratch, which the rule set checks. */
  block: z.record(z.string(), z.unknown()).nullable().default(null),
});

export type Tweak = z.infer<typeof tweakSchema>;
export type OwnCreature = z.infer<typeof creatureSchema>;
