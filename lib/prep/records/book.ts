import * as z from 'zod';
import { idSchema, nameSchema } from './fields';

/**
 * A whole adventure in the rule set's own shape, which it checks itself. One that has the id of a
 * book that the rule set ships stands in for that book.
 */
export const bookRecordSchema = z.object({
  kind: z.literal('book'),
  id: idSchema,
  name: nameSchema,
  body: z.record(z.string(), z.unknown()),
});

/** A part of a book, placed on a page. It holds no copy, so the page and the book never differ. */
export const excerptSchema = z.object({
  kind: z.literal('excerpt'),
  id: idSchema,
  /** What the part was called when it was placed, for when the book no longer has it. */
  name: nameSchema,
  bookId: idSchema,
  /** The ids that lead to the part, from the outermost. */
  path: z.array(idSchema).min(1).max(5),
});

export type BookRecord = z.infer<typeof bookRecordSchema>;
export type Excerpt = z.infer<typeof excerptSchema>;
