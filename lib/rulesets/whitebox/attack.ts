import * as z from 'zod';
import { nameSchema } from '@/lib/prep/records/fields';
import { optionalDiceSchema } from '@/lib/prep/records/random-table';

const COUNT = 'An attack is made from 1 to 12 times a round.';

/** One way of striking: a creature's claws, or the sword in a hero's hand. */
export const attackSchema = z.object({
  name: nameSchema,
  /** How many times a round. */
  count: z.int(COUNT).min(1, COUNT).max(12, COUNT).default(1),
  /** Blank for one that does no damage, such as a touch. */
  damage: optionalDiceSchema.default('1d6'),
  /** Its ranges and cues, which are shown as it strikes. */
  tags: z.array(z.string().trim().min(1).max(40)).max(12).default([]),
  /** What else a hit does: "paralysis". */
  onHit: z.string().trim().max(200).default(''),
});

export type Attack = z.infer<typeof attackSchema>;
