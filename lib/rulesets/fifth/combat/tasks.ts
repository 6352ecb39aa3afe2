import { z } from 'zod';
import { edgeSchema } from '../commands';
import { ABILITIES, actionSchema, DAMAGE_TYPES, damagePartSchema } from '../creature';

/** An action as it was when it was used, so that a later edit cannot change a waiting roll. */
const deedSchema = z.object({
  actorId: z.string(),
  action: actionSchema.omit({ text: true, choices: true }),
});

const rolledSchema = z.object({
  parts: z.array(z.object({ amount: z.int(), type: z.enum(DAMAGE_TYPES) })),
  working: z.array(z.string()),
});

const attackSchema = z.object({
  step: z.literal('attack'),
  deed: deedSchema,
  targetId: z.string(),
  edge: edgeSchema,
});

/** Waits on the first of `toRoll`. When none is left the damage lands, or its saves are asked. */
const damageSchema = z.object({
  step: z.literal('damage'),
  deed: deedSchema,
  targetIds: z.array(z.string()),
  cause: z.enum(['hit', 'critical', 'save']),
  toRoll: z.array(damagePartSchema),
  rolled: rolledSchema,
});

const saveSchema = z.object({
  step: z.literal('save'),
  targetId: z.string(),
  against: z.string(),
  ability: z.enum(ABILITIES),
  dc: z.int(),
  half: z.boolean(),
  magical: z.boolean(),
  rolled: rolledSchema,
});

const concentrationSchema = z.object({
  step: z.literal('concentration'),
  actorId: z.string(),
  dc: z.int(),
});

/** What to do with a roll once it is known. */
export const fifthTaskSchema = z.discriminatedUnion('step', [
  attackSchema,
  damageSchema,
  saveSchema,
  concentrationSchema,
]);

export type Deed = z.infer<typeof deedSchema>;
export type Rolled = z.infer<typeof rolledSchema>;
export type AttackTask = z.infer<typeof attackSchema>;
export type DamageTask = z.infer<typeof damageSchema>;
export type SaveTask = z.infer<typeof saveSchema>;
export type ConcentrationTask = z.infer<typeof concentrationSchema>;
export type FifthTask = z.infer<typeof fifthTaskSchema>;
