import { z } from 'zod';
import { idSchema, nameSchema } from './fields';

/** One night of play. */
export const sessionSchema = z.object({
  kind: z.literal('session'),
  id: idSchema,
  name: nameSchema,
  number: z.int().min(0).max(100_000),
  oneSheetId: idSchema,
  prepReadId: idSchema,
});

export type GameSession = z.infer<typeof sessionSchema>;
