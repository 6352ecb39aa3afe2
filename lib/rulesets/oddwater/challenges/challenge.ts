import * as z from 'zod';
import { wholeNumber } from '@/lib/engine/inputs';
import { idSchema, lineSchema, nameSchema, optionalNameSchema } from '@/lib/prep/records/fields';
import { itemsSchema } from '@/lib/prep/records/reward';
import { haveOwnIds } from '../action';
import { challengeDcSchema, chance, modifier, optionalDiceSchema, sum } from '../fields';
import { DIFFICULTIES } from '../house';
import { adjustmentsSchema } from '../rewards/chain';
import { statusNameSchema } from '../statuses';
import { tierSchema } from '../tiers';

export const FORMS = ['check', 'puzzle', 'hazard', 'chest'] as const;
export const RISKS = [0, 25, 50] as const;

const atLeast = wholeNumber('An amount', 1, 1_000_000);

/** One thing that is true of the Company, or is not. */
export const testSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('item'), name: nameSchema, count: atLeast.default(1) }),
  z.object({ kind: z.enum(['gold', 'reputation', 'level']), count: atLeast }),
  /** A hero is known by name or calling. Only the GM can say whether a story test holds. */
  z.object({ kind: z.enum(['hero', 'spell', 'unlocked', 'story']), name: nameSchema }),
]);

const requirementSchema = z.object({
  /** How many of its alternatives must hold. */
  rule: z.enum(['any', 'all', 'none']).default('any'),
  of: z.array(testSchema).min(1, 'A requirement needs something to ask for.').max(10),
});

export const requirementsSchema = z.array(requirementSchema).max(10).default([]);

const approachSchema = z.object({
  id: idSchema,
  /** It only names the approach: heroes have no skill numbers. */
  skill: nameSchema,
  /** A number, or one of the house's difficulties. */
  dc: z.union([challengeDcSchema, z.enum(DIFFICULTIES)], 'A DC is a whole number from 1 to 99.'),
  base: modifier('A base bonus').default(0),
  riskPercent: z.literal(RISKS, 'Risk is 0, 25 or 50 percent.').default(0),
  requirements: requirementsSchema,
});

const modifierSchema = z.object({ amount: modifier('A modifier'), when: testSchema });

const outcomeFields = {
  text: lineSchema,
  injury: optionalDiceSchema.default(''),
  isLethal: z.boolean().default(false),
  /** Whom the injury and the status fall on. */
  harms: z.enum(['one', 'everyone']).default('one'),
  status: statusNameSchema.nullable().default(null),
  loss: z
    .object({
      gold: sum('Gold').default(0),
      reputation: sum('Reputation').default(0),
      items: itemsSchema.default([]),
    })
    .prefault({}),
};

export const prizeSchema = z.object({
  gold: sum('Gold').default(0),
  xp: sum('XP').default(0),
  items: itemsSchema.default([]),
  reputation: sum('Reputation').default(0),
  attackBuff: wholeNumber('An Attack buff', 0, 9).default(0),
  unlocks: optionalNameSchema,
});

/** The body of a prep record. Each form reads only the fields that are marked as its own. */
export const challengeSchema = z
  .object({
    form: z.enum(FORMS),
    text: lineSchema,
    /** Null is the Company's. */
    tier: tierSchema.nullable().default(null),
    adjustments: adjustmentsSchema.prefault({}),
    requirements: requirementsSchema,
    /** Only success earns it, and only once. */
    prize: prizeSchema.prefault({}),
    success: z.object({ ...outcomeFields, resolves: z.boolean().default(true) }).prefault({}),
    failure: z.object({ ...outcomeFields, resolves: z.boolean().default(false) }).prefault({}),

    /** A check's. */
    approaches: z
      .array(approachSchema)
      .max(10)
      .refine(haveOwnIds, 'Two approaches have the same id.')
      .default([]),
    modifiers: z.array(modifierSchema).max(20).default([]),
    /** A puzzle's: any of them is right. */
    answers: z.array(nameSchema).max(20).default([]),
    /** A hazard's: the percent chance that it strikes. */
    chance: chance('A chance').default(50),
    /** A chest's: what the d6 may add. */
    bonusItem: optionalNameSchema,
    /** A chest's: the planned fight that guards it, and that alone pays for it. */
    fightId: idSchema.nullable().default(null),
  })
  .refine(({ form, approaches }) => form !== 'check' || approaches.length > 0, {
    message: 'A challenge needs at least one approach.',
    path: ['approaches'],
  })
  .refine(({ form, answers }) => form !== 'puzzle' || answers.length > 0, {
    message: 'A puzzle needs an answer.',
    path: ['answers'],
  });

export type Challenge = z.infer<typeof challengeSchema>;
export type Approach = z.infer<typeof approachSchema>;
export type Requirement = z.infer<typeof requirementSchema>;
export type Test = z.infer<typeof testSchema>;
export type Winnings = z.infer<typeof prizeSchema>;
export type Outcome = Challenge['success'];
