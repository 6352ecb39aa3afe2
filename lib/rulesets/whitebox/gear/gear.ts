import * as z from 'zod';
import ours from '@/content/whitebox/gear.json';
import { nameSchema } from '@/lib/prep/records/fields';
import { optionalDiceSchema } from '@/lib/prep/records/random-table';

export const GEAR_KINDS = ['weapon', 'armour', 'kit', 'treasure'] as const;

const PRICE = 'A price is a sum of money, of 1,000,000 gp at most.';
const WEIGHT = 'Weight is a number from 0 to 1,000, to two decimal places at most.';
const ARMOUR = 'Armour improves AC by a whole number from 0 to 20.';
const TAGS = 'Give 12 tags at most, of up to 40 letters each.';

export const gearSchema = z.object({
  name: nameSchema,
  kind: z.enum(GEAR_KINDS).default('kit'),
  /** Of one, in copper. Null for what is not for sale. */
  price: z.int(PRICE).min(0, PRICE).max(100_000_000, PRICE).nullable().default(null),
  /** How many are usually bought together. Each is still held singly. */
  lot: z.int().min(1).max(100).default(1),
  /** Of one. */
  weight: z.number(WEIGHT).min(0, WEIGHT).max(1000, WEIGHT).multipleOf(0.01, WEIGHT).default(0),
  /** A weapon's. */
  damage: optionalDiceSchema.default(''),
  /** How much it improves AC, which the GM is offered for the sheet. */
  armour: z.int(ARMOUR).min(0, ARMOUR).max(20, ARMOUR).default(0),
  tags: z.array(z.string().trim().toLowerCase().min(1).max(40, TAGS)).max(12, TAGS).default([]),
  note: z.string().trim().max(300, 'A note can be 300 characters at most.').default(''),
});

export type Gear = z.infer<typeof gearSchema>;

export const GEAR: readonly Gear[] = z.array(gearSchema).parse(ours);
