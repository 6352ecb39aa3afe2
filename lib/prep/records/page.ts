import { z } from 'zod';
import { idSchema } from './fields';

export const MAX_PAGE_BYTES = 1_000_000;

export const pageSchema = z.object({
  kind: z.literal('page'),
  id: idSchema,
  role: z.enum(['one-sheet', 'prep-read']),
  sessionId: idSchema,
  markdown: z
    .string()
    .refine(
      (text) => new TextEncoder().encode(text).length <= MAX_PAGE_BYTES,
      'A page can hold 1 MB of text at most.',
    ),
});

export type PrepPage = z.infer<typeof pageSchema>;
