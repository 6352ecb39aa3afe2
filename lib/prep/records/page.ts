import * as z from 'zod';
import { idSchema, importedSchema, markdownSchema } from './fields';

export const pageSchema = z.object({
  kind: z.literal('page'),
  id: idSchema,
  role: z.enum(['one-sheet', 'prep-read']),
  sessionId: idSchema,
  markdown: markdownSchema,
  imported: importedSchema,
});

export type PrepPage = z.infer<typeof pageSchema>;
