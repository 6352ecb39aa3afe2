import * as z from 'zod';
import { countProblem, MAX_COMBATANTS, TOO_MANY_COMBATANTS } from '../roster-count';
import {
  idSchema,
  lineSchema,
  markdownSchema,
  nameSchema,
  optionalIdSchema,
  optionalNameSchema,
} from './fields';

export const sideSchema = z.enum(['party', 'foes']);
export const visibilitySchema = z.enum(['shown', 'hidden', 'untilActs']);

const boundSchema = z
  .int()
  .min(0)
  .max(MAX_COMBATANTS, TOO_MANY_COMBATANTS)
  .nullable()
  .default(null);

export const countSchema = z.string().superRefine((text, context) => {
  const problem = countProblem(text);
  if (problem) context.addIssue({ code: 'custom', message: problem });
});

export const rosterLineSchema = z
  .object({
    id: idSchema,
    creatureId: idSchema,
    /** What it is called in this story. Blank keeps the library's name. */
    name: optionalNameSchema,
    /** A number, dice, or a formula of the party present: "1 + PCs". */
    count: countSchema.default('1'),
    floor: boundSchema,
    ceiling: boundSchema,
    side: sideSchema.default('foes'),
    visibility: visibilitySchema.default('shown'),
    /** The name that players see, if it is not the true one. */
    alias: optionalNameSchema,
    tactics: lineSchema,
  })
  .refine(
    ({ floor, ceiling }) => floor === null || ceiling === null || floor <= ceiling,
    'The fewest cannot be more than the most.',
  );

const rosterSchema = z
  .array(rosterLineSchema)
  .max(100, 'A roster can have 100 lines at most.')
  .default([]);

const waveSchema = z.object({
  id: idSchema,
  /** How it arrives: "up the ladder". */
  note: lineSchema,
  /** Null waits for the GM. */
  round: z.int().min(2).max(999).nullable().default(null),
  roster: rosterSchema,
});

/** A fight page is titled after a game session, and the second of that session's is numbered. */
const pageOfSchema = z.object({ sessionId: idSchema, number: z.int().min(1).max(999).default(1) });

/** What a battle-map prompt is built from. */
const mapSchema = z.object({
  /** A kind of place: "a cider mill's yard". */
  place: optionalNameSchema,
  /** Things seen from above. */
  features: z.array(z.string().trim().min(1).max(200)).max(20).default([]),
});

export const plannedFightSchema = z.object({
  kind: z.literal('fight'),
  id: idSchema,
  name: nameSchema,
  /** The one thing that makes this fight different. It stays in view in the tracker. */
  rule: lineSchema,
  roster: rosterSchema,
  waves: z.array(waveSchema).max(20, 'A fight can have 20 waves at most.').default([]),
  /** Terrain that has a rule. It stays in view in the tracker. */
  terrain: lineSchema,
  /** A way for it to end besides the last foe falling. It stays in view in the tracker. */
  ending: lineSchema,
  /** Null for a simple fight, which is a foldout on the one-sheet. */
  pageOf: pageOfSchema.nullable().default(null),
  /** The page's prose, under the headings of its slots. */
  markdown: markdownSchema.default(''),
  map: mapSchema.prefault({}),
  mapImageId: optionalIdSchema,
  /** What the rule set lets the GM choose for a fight, which it checks itself. */
  terms: z.record(z.string(), z.unknown()).optional(),
});

export type Side = z.infer<typeof sideSchema>;
export type Visibility = z.infer<typeof visibilitySchema>;
export type RosterLine = z.infer<typeof rosterLineSchema>;
export type PlannedFight = z.infer<typeof plannedFightSchema>;
