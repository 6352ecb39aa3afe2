import * as z from 'zod';
import { openingSchema } from '@/lib/engine/fight/start-fight';
import { hpSchema, wholeNumber } from '@/lib/engine/inputs';
import { heroIdsSchema } from '@/lib/engine/ledger/share-out';
import { idSchema, nameSchema, optionalNameSchema } from '@/lib/prep/records/fields';
import { MAX_COMBATANTS } from '@/lib/prep/roster-count';
import { spotSchema } from './atlas/book';
import { REPUTATION, SIDE_ACCOUNTS } from './company';
import { modifier, sum } from './fields';
import { RECRUIT_IDS } from './heroes';
import { tierSchema } from './tiers';

export const IMPROVEMENTS = [
  'attackTraining',
  'healthTraining',
  'resourceTraining',
  'weaponRank',
  'armourRank',
] as const;

export type Improvement = (typeof IMPROVEMENTS)[number];

const overrule = z.boolean().default(false);
const change = wholeNumber('An amount', -1_000_000, 1_000_000).default(0);

const attemptFields = {
  /** Needed only where a check has several. */
  approachId: idSchema.optional(),
  /** Who tries, and so who is hurt. By default the first living, active hero. */
  heroId: idSchema.optional(),
  tier: tierSchema.optional(),
  /** The face of the d20, d100 or d6, if it was rolled at the table. */
  roll: wholeNumber('A roll', 1, 100).optional(),
  /** The players' answer to a puzzle, or the GM's verdict on it. */
  answer: z.union([z.string().max(2000), z.boolean()]).optional(),
  /** The story tests, by their words, that the GM says hold. */
  granted: z.array(z.string().max(200)).max(100).default([]),
  /** The injury, if it was rolled at the table. */
  injury: hpSchema.optional(),
  /** Goes ahead with requirements unmet. */
  overrule,
  sessionId: idSchema.optional(),
  show: z.boolean().default(false),
};

export const oddwaterCommandSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('act'),
    actorId: idSchema,
    /** The key of one of the actor's moves. */
    move: z.string().max(100),
    /** With none, an action on a whole side or on its user finds its own. */
    targetIds: z.array(idSchema).max(MAX_COMBATANTS).default([]),
    /** For one with no attack roll: what its dice came to, or "app" to roll them without asking. */
    rolled: z.union([hpSchema, z.literal('app')], 'Type the roll as a whole number.').optional(),
    /** Acts even on a lost turn. */
    overrule,
  }),
  z.object({
    type: z.literal('setResource'),
    heroId: idSchema,
    left: wholeNumber('Mana or stamina', 0, 999),
  }),

  z.object({
    type: z.literal('attempt'),
    challengeId: idSchema,
    ...attemptFields,
  }),
  z.object({ type: z.literal('leave'), challengeId: idSchema }),

  z.object({
    type: z.literal('setOut'),
    bookId: idSchema,
    tier: tierSchema.default('basic'),
    overrule,
  }),
  z.object({ type: z.literal('resumeRun'), bookId: idSchema }),
  z.object({
    type: z.literal('travel'),
    /** A location of the book that the Company is in. */
    to: idSchema,
    /** The passage to go by, where there is a choice. */
    passage: idSchema.optional(),
    overrule,
  }),
  z.object({ type: z.literal('attemptAt'), spot: spotSchema, ...attemptFields }),
  openingSchema.extend({ type: z.literal('engage'), spot: spotSchema, overrule }),
  z.object({
    type: z.literal('playOut'),
    spot: spotSchema,
    overrule,
    sessionId: idSchema.optional(),
    show: z.boolean().default(false),
  }),
  z.object({ type: z.literal('skip'), spot: spotSchema, overrule }),
  z.object({ type: z.literal('returnToTown') }),
  z.object({ type: z.literal('finishBook'), overrule }),

  z.object({ type: z.literal('buyLevel'), heroId: idSchema }),
  z.object({ type: z.literal('improve'), heroId: idSchema, what: z.enum(IMPROVEMENTS) }),
  z.object({ type: z.literal('learnSpell'), spellId: idSchema }),
  z.object({ type: z.literal('buyBenefit'), benefitId: idSchema }),
  z.object({
    type: z.literal('buySupply'),
    supplyId: idSchema,
    count: wholeNumber('A number to buy', 1, 9999).default(1),
  }),
  z.object({
    type: z.literal('equip'),
    heroId: idSchema,
    slot: z.enum(['weapon', 'armour']),
    /** Null takes off what is there. */
    gearId: idSchema.nullable(),
  }),
  z.object({ type: z.literal('templeRecovery'), heroId: idSchema }),
  z.object({ type: z.literal('resurrect'), heroId: idSchema }),
  z.object({ type: z.literal('recover') }),
  z.object({ type: z.literal('lodge') }),
  z.object({ type: z.literal('startRested'), overrule }),
  z.object({ type: z.literal('endRested') }),
  z.object({ type: z.literal('setTier'), tier: tierSchema, overrule }),
  z.object({ type: z.literal('setAttackBuff'), attackBuff: modifier('An Attack buff') }),
  z.object({ type: z.literal('unlock'), name: nameSchema, isUnlocked: z.boolean().default(true) }),
  z.object({
    type: z.literal('recruit'),
    recruitId: z.enum(RECRUIT_IDS),
    /** Left out, it is as that recruit's terms have it. */
    catchUp: z.boolean().optional(),
  }),
  z.object({
    type: z.literal('keepBooks'),
    account: z.enum([...SIDE_ACCOUNTS, REPUTATION]),
    name: optionalNameSchema,
    amount: change,
    /** Staked or won alongside. */
    gold: change,
  }),
  z.object({
    type: z.literal('wish'),
    heroIds: heroIdsSchema.optional(),
    /** Thrown in. */
    gold: sum('Gold').default(0),
    /** For each of those heroes. */
    xp: sum('XP').default(0),
  }),
]);

export type OddwaterCommand = z.output<typeof oddwaterCommandSchema>;

/** As the browser sends it. */
export type OddwaterOrder = z.input<typeof oddwaterCommandSchema>;

export type CommandOf<Type extends OddwaterCommand['type']> = Extract<
  OddwaterCommand,
  { type: Type }
>;
