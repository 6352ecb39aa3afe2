import { z } from 'zod';
import { targetsSchema } from '@/lib/engine/inputs';
import { idSchema } from '@/lib/prep/records/fields';

export const edgeSchema = z.enum(['advantage', 'normal', 'disadvantage']);

const actSchema = z.object({
  type: z.literal('act'),
  actorId: idSchema,
  /** Its place in the stat block's list, or among the hero's saved actions. */
  action: z.int().min(0),
  /** One of the action's other ways to deal damage, such as two-handed. */
  choice: z.int().min(0).optional(),
  targetIds: targetsSchema,
  /** Left out, it follows from both sides' conditions. */
  edge: edgeSchema.optional(),
  magical: z.boolean().optional(),
  /** Acts in spite of being surprised, incapacitated or down. */
  overrule: z.boolean().default(false),
});

export const fifthCommandSchema = z.discriminatedUnion('type', [
  actSchema,
  z.object({ type: z.literal('longRest') }),
]);

export type Edge = z.infer<typeof edgeSchema>;
export type ActCommand = z.infer<typeof actSchema>;
export type FifthCommand = z.infer<typeof fifthCommandSchema>;
export type FifthCommandInput = z.input<typeof fifthCommandSchema>;
