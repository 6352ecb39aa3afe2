import { z } from 'zod';
import { diceProblem } from '@/lib/dice';
import { ABILITIES, DAMAGE_TYPES } from './terms';

export * from './terms';

const diceSchema = z.string().superRefine((text, context) => {
  const message = diceProblem(text);
  if (message) context.addIssue({ code: 'custom', message });
});

export const damagePartSchema = z.object({ dice: diceSchema, type: z.enum(DAMAGE_TYPES) });
const damageSchema = z.array(damagePartSchema);

export const actionSchema = z.object({
  name: z.string().min(1),
  text: z.string(),
  toHit: z.int().optional(),
  range: z.enum(['melee', 'ranged', 'either']).optional(),
  /** A spell attack, or one with a magical weapon. */
  magical: z.boolean().optional(),
  /** What a plain hit deals or, with no attack roll, a failed save. */
  damage: damageSchema.optional(),
  /** Each is dealt instead of `damage`, whole: two-handed, a swarm at half HP. */
  choices: z.array(z.object({ label: z.string(), damage: damageSchema })).optional(),
  save: z
    .object({
      ability: z.enum(ABILITIES),
      dc: z.int(),
      /** Whether a success takes half damage rather than none. */
      half: z.boolean(),
      /** Damage after a hit that depends on this save. A critical never doubles it. */
      damage: damageSchema.optional(),
    })
    .optional(),
  /** The lowest face of a d6 that recharges it. */
  recharge: z.int().min(1).max(6).optional(),
});

const defenceSchema = z.object({
  /** As printed. */
  text: z.string(),
  /** Empty when the text is left to the GM. */
  types: z.array(z.enum(DAMAGE_TYPES)),
  nonmagicalOnly: z.boolean(),
});

export const defencesSchema = z.object({
  immune: z.array(defenceSchema),
  resistant: z.array(defenceSchema),
  vulnerable: z.array(defenceSchema),
});

export const creatureSchema = z.object({
  id: z.string().min(1),
  name: z.string().min(1),
  size: z.string(),
  type: z.string(),
  subtype: z.string().optional(),
  alignment: z.string(),
  ac: z.int(),
  acNote: z.string().optional(),
  hp: z.int().min(1),
  /** With its bonus, ready to roll. */
  hitDice: diceSchema,
  speed: z.string(),
  abilities: z.record(z.enum(ABILITIES), z.int()),
  saves: z.partialRecord(z.enum(ABILITIES), z.int()),
  skills: z.record(z.string(), z.int()),
  defences: defencesSchema,
  /** In lower case. */
  conditionImmunities: z.array(z.string()),
  /** Without passive Perception. */
  senses: z.string(),
  passivePerception: z.int(),
  languages: z.string(),
  cr: z.number().min(0),
  xp: z.int().min(0),
  traits: z.array(actionSchema),
  actions: z.array(actionSchema),
  reactions: z.array(actionSchema),
  legendaryActions: z.array(actionSchema),
  source: z.string(),
  licence: z.string(),
});

export type Creature = z.infer<typeof creatureSchema>;
export type Action = z.infer<typeof actionSchema>;
export type DamagePart = z.infer<typeof damagePartSchema>;
export type Defence = z.infer<typeof defenceSchema>;
export type Defences = z.infer<typeof defencesSchema>;
