import * as z from 'zod';
import { idSchema, lineSchema, nameSchema, optionalIdSchema, optionalNameSchema } from './fields';
import { amountSchema } from './reward';

export const THREAD_TYPES = ['debt', 'promise', 'quest'] as const;

/** Something left hanging between nights. Whether it is settled is table state. */
export const threadSchema = z.object({
  kind: z.literal('thread'),
  id: idSchema,
  /** What is owed, promised or sought. */
  name: nameSchema,
  type: z.enum(THREAD_TYPES).default('quest'),
  npcId: optionalIdSchema,
  /** Who it is with, when that is no NPC. */
  who: optionalNameSchema,
  /** In the rule set's smallest coin. */
  amount: amountSchema.default(0),
  owedBy: z.enum(['party', 'them']).default('party'),
  note: lineSchema,
});

export type Thread = z.infer<typeof threadSchema>;
