import * as z from 'zod';
import { idSchema, markdownSchema, optionalIdSchema } from './fields';

/** Something jotted at the table, for the GM's eyes only. */
export const noteSchema = z.object({
  kind: z.literal('note'),
  id: idSchema,
  markdown: markdownSchema,
  at: z.int().min(0).max(8.64e15),
  sessionId: optionalIdSchema,
});

export type JottedNote = z.infer<typeof noteSchema>;
