import { z } from 'zod';
import { idSchema, nameSchema } from '@/lib/prep/records/fields';
import { optionalDiceSchema } from '@/lib/prep/records/random-table';
import { attackSchema } from './attack';
import { hitDiceSchema } from './hit-dice';

const MORALE = 'Morale is a whole number from 2 to 12.';

export const moraleSchema = z.int(MORALE).min(2, MORALE).max(12, MORALE);

const specialSchema = z.object({
  name: nameSchema,
  text: z.string().trim().max(1000).default(''),
  /** An attack is shown on the creature's turn, and a defence as it is struck. */
  kind: z.enum(['attack', 'defence']).default('attack'),
});

export const creatureSchema = z.object({
  id: idSchema,
  name: nameSchema,
  type: z.string().trim().max(60).default(''),
  hitDice: hitDiceSchema,
  /** Ascending. */
  ac: z.int().min(0).max(40),
  move: z.int().min(0).max(99).default(12),
  /** Null for one that never checks it. */
  morale: moraleSchema.nullable().default(7),
  /** Its fall shakes its side. */
  isLeader: z.boolean().default(false),
  /** Each is another way to spend its round. */
  attacks: z
    .array(attackSchema)
    .max(9)
    .prefault([{ name: 'Attack' }]),
  specials: z.array(specialSchema).max(12).default([]),
  /** How many are met together. */
  appearing: optionalDiceSchema.default(''),
  notes: z.string().trim().max(2000).default(''),
  /** Each of these follows from its hit dice while it is null. */
  hp: z.int().min(1).max(10_000).nullable().default(null),
  bonus: z.int().min(-20).max(40).nullable().default(null),
  save: z.int().min(1).max(30).nullable().default(null),
  xp: z.int().min(0).max(1_000_000).nullable().default(null),
});

export type Special = z.infer<typeof specialSchema>;
export type Creature = z.infer<typeof creatureSchema>;
