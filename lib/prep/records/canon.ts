import * as z from 'zod';
import {
  idSchema,
  importedSchema,
  lineSchema,
  markdownSchema,
  nameSchema,
  optionalIdSchema,
} from './fields';

export const CANON_TOPICS = ['place', 'faction', 'history', 'other'] as const;

/** A wish to change canon, which waits on the page until the GM decides. */
const questionSchema = z.object({
  id: idSchema,
  text: lineSchema,
  /** The game session that raised it. */
  sessionId: optionalIdSchema,
  isSettled: z.boolean().default(false),
});

/** What is true of the world, apart from any one night. */
export const canonSchema = z.object({
  kind: z.literal('canon'),
  id: idSchema,
  name: nameSchema,
  topic: z.enum(CANON_TOPICS).default('other'),
  markdown: markdownSchema.default(''),
  questions: z.array(questionSchema).max(200).default([]),
  imported: importedSchema,
});

export type CanonTopic = (typeof CANON_TOPICS)[number];
export type CanonQuestion = z.infer<typeof questionSchema>;
export type CanonPage = z.infer<typeof canonSchema>;
