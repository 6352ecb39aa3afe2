import * as z from 'zod';
import { idSchema, markdownSchema, nameSchema } from './fields';

/** A copy with every link turned to words, so that no later edit or renaming reaches the players. */
const publishedSchema = z.object({ title: nameSchema, markdown: markdownSchema, at: z.int() });

/** The only home of what happened on one night. */
export const recapSchema = z.object({
  kind: z.literal('recap'),
  id: idSchema,
  sessionId: idSchema,
  markdown: markdownSchema.default(''),
  /** The latest draft as it was made, by which the next one tells the GM's edits from its own. */
  drafted: markdownSchema.default(''),
  /** The ids of the notes that have been put in. They are no links, and may outlive their notes. */
  notesTaken: z.array(idSchema).max(5000).default([]),
  published: publishedSchema.nullable().default(null),
});

export type Recap = z.infer<typeof recapSchema>;

/** The id follows from the session's, so two tabs that both draft a recap make the same record. */
export function recapIdOf(sessionId: string): string {
  return `recap-${sessionId.slice(-58)}`;
}
