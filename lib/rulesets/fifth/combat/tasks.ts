import * as z from 'zod';
import { ABILITIES, DAMAGE_TYPES, diceSchema } from '../creature';
import { deedSchema } from './deed';

/** Names one roll of a deed, so that it is kept and never made twice. */
const markSchema = z.object({ deedId: z.string(), key: z.string() });
const marked = z.object({ mark: markSchema.optional() });
const inDeed = marked.extend({ deed: deedSchema, strike: z.int() });

/** Healing and sleep have no type. */
const typeSchema = z.enum(DAMAGE_TYPES).nullable();

const rolledSchema = z.object({
  parts: z.array(z.object({ amount: z.int(), type: typeSchema })),
  working: z.array(z.string()),
});

/** Takes no roll. It begins one of the deed's strikes. */
const strikeSchema = inDeed.extend({ step: z.literal('strike') });
const attackSchema = inDeed.extend({ step: z.literal('attack') });

/** Waits on the first of `toRoll`. When none is left, they land. */
const amountSchema = inDeed.extend({
  step: z.literal('amount'),
  /** A `rider` is what hangs on a save after a hit, and an `effect` has no attack roll. */
  cause: z.enum(['hit', 'critical', 'rider', 'effect']),
  toRoll: z.array(z.object({ dice: diceSchema, type: typeSchema })),
  rolled: rolledSchema,
  /** Effects that have added dice to it. */
  boosts: z.array(z.string()),
});

const stakeSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('blow'), deed: deedSchema, strike: z.int(), rolled: rolledSchema }),
  z.object({ kind: z.literal('concentration'), key: z.string().optional() }),
  z.object({ kind: z.literal('shakeOff'), condition: z.string() }),
  z.object({ kind: z.literal('fortitude') }),
]);

const savingSchema = marked.extend({
  targetId: z.string(),
  against: z.string(),
  ability: z.enum(ABILITIES),
  dc: z.int(),
  /** What hangs on it. */
  stake: stakeSchema,
});

const saveSchema = savingSchema.extend({ step: z.literal('save') });
/** The save has failed, and legendary resistance is on offer. */
const resistSchema = savingSchema.extend({ step: z.literal('resist') });

/** An effect that takes hold only if the GM says so. */
const holdSchema = inDeed.extend({
  step: z.literal('hold'),
  targetId: z.string(),
  afterSave: z.boolean(),
});

const own = marked.extend({ actorId: z.string() });

/** What to do with a roll once it is known. */
export const fifthTaskSchema = z.discriminatedUnion('step', [
  strikeSchema,
  attackSchema,
  amountSchema,
  saveSchema,
  resistSchema,
  holdSchema,
  own.extend({ step: z.literal('deathSave') }),
  own.extend({ step: z.literal('recharge'), key: z.string(), from: z.int() }),
  own.extend({ step: z.literal('regenerate'), hp: z.int(), rises: z.boolean().optional() }),
]);

export type Mark = z.infer<typeof markSchema>;
export type Rolled = z.infer<typeof rolledSchema>;
export type Saving = z.infer<typeof savingSchema>;
export type FifthTask = z.infer<typeof fifthTaskSchema>;
export type TaskOf<Step extends FifthTask['step']> = Extract<FifthTask, { step: Step }>;

/** The deed that a waiting prompt's task belongs to, if any. */
export function deedIdOf(task: unknown): string | undefined {
  return marked.safeParse(task).data?.mark?.deedId;
}
