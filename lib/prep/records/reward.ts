import * as z from 'zod';
import { idSchema, lineSchema, nameSchema } from './fields';

export const amountSchema = z
  .int('Use a whole number.')
  .min(0, 'An amount cannot be negative.')
  .max(1e12, 'That amount is too large.');

const COUNT = "An item's count must be a whole number from 1 to 1,000,000.";

export const itemsSchema = z
  .array(z.object({ name: nameSchema, count: z.int(COUNT).min(1, COUNT).max(1_000_000, COUNT) }))
  .max(100, 'One entry can hold 100 kinds of item at most.');

export const prizeSchema = z.object({
  xp: amountSchema.default(0),
  xpMode: z.enum(['each', 'split']).default('each'),
  /** In the rule set's smallest coin. */
  coin: amountSchema.default(0),
  items: itemsSchema.default([]),
});

export const rewardSchema = prizeSchema.extend({
  kind: z.literal('reward'),
  id: idSchema,
  name: nameSchema,
  note: lineSchema,
  /** Its coin is paid for each share, where it is otherwise the whole sum. */
  coinEach: z.boolean().optional(),
  /** The GM means the party to go without, so the lack of an amount is no oversight. */
  withheld: z.boolean().default(false),
});

export type Prize = z.infer<typeof prizeSchema>;
export type Reward = z.infer<typeof rewardSchema>;
export type RewardPrize = Prize & Pick<Reward, 'coinEach'>;
