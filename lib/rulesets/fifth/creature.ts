import * as z from 'zod';
import { wholeNumber } from '@/lib/engine/inputs';
import { actionSchema } from './action';
import { diceSchema } from './parts';
import { ABILITIES, abilityModifier, DAMAGE_TYPES } from './terms';

export * from './action';
export * from './parts';
export * from './terms';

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

export const initiativeBonusSchema = wholeNumber('The initiative modifier', -20, 30);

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
  /** The whole bonus. Left out, it is the Dexterity modifier. */
  initiative: z.int().optional(),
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
  bonusActions: z.array(actionSchema).optional(),
  reactions: z.array(actionSchema),
  legendaryActions: z.array(actionSchema),
  /** How many it may take in a round. Left out, three. */
  legendaryCount: z.int().min(1).max(9).optional(),
  lairActions: z.array(actionSchema).optional(),
  source: z.string(),
  licence: z.string(),
});

export type Creature = z.infer<typeof creatureSchema>;
export type Defence = z.infer<typeof defenceSchema>;
export type Defences = z.infer<typeof defencesSchema>;

export function initiativeOf({ initiative, abilities }: Creature): number {
  return initiative ?? abilityModifier(abilities.dex);
}
