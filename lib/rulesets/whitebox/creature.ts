import * as z from 'zod';
import { wholeNumber } from '@/lib/engine/inputs';
import { parseOnce } from '@/lib/engine/parse-once';
import { idSchema, nameSchema } from '@/lib/prep/records/fields';
import { optionalDiceSchema } from '@/lib/prep/records/random-table';
import { attackSchema } from './attack';
import { hitDiceSchema } from './hit-dice';
import { houseSchema } from './house';

const MORALE = 'Morale is a whole number from 2 to 12.';

const moraleSchema = z.int(MORALE).min(2, MORALE).max(12, MORALE);

const AC = 'AC is a whole number from 0 [19] to 40 [-21].';

const specialSchema = z.object({
  name: nameSchema,
  text: z.string().trim().max(1000, 'That can be 1,000 characters at most.').default(''),
  /** An attack is shown on the creature's turn, and a defence as it is struck. */
  kind: z.enum(['attack', 'defence']).default('attack'),
});

export const creatureSchema = z.object({
  id: idSchema,
  name: nameSchema,
  type: z.string().trim().max(60, 'A type can be 60 characters at most.').default(''),
  hitDice: hitDiceSchema,
  /** Ascending. */
  ac: z.int(AC).min(0, AC).max(40, AC),
  move: wholeNumber('Move', 0, 99).default(12),
  /** Null for one that never checks it. */
  morale: moraleSchema.nullable().default(7),
  /** Its fall shakes its side. */
  isLeader: z.boolean().default(false),
  /** Each is another way to spend its round. */
  attacks: z
    .array(attackSchema)
    .max(9, 'A creature can have 9 attacks at most.')
    .prefault([{ name: 'Attack' }]),
  specials: z.array(specialSchema).max(40, 'A creature can have 40 specials at most.').default([]),
  /** How many are met together. */
  appearing: optionalDiceSchema.default(''),
  notes: z.string().trim().max(2000, 'Notes can be 2,000 characters at most.').default(''),
  /** Each of these follows from its hit dice while it is null. */
  hp: wholeNumber('HP', 1, 10_000).nullable().default(null),
  bonus: wholeNumber('The attack bonus', -20, 40).nullable().default(null),
  save: wholeNumber('The save', 1, 30).nullable().default(null),
  xp: wholeNumber('XP', 0, 1_000_000).nullable().default(null),
  /** The campaign's own XP by hit dice. It is the whole table, since a reskin may change them. */
  xpTable: houseSchema.pick({ xpByHitDice: true, xpPerFurtherDie: true }).optional(),
});

export type Special = z.infer<typeof specialSchema>;
export type Creature = z.infer<typeof creatureSchema>;

export const readCreature = parseOnce(creatureSchema);
