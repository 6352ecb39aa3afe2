import * as z from 'zod';
import { idSchema, lineSchema, nameSchema } from './fields';

/** The questions that every arc answers. The GM may add others. */
export const ARC_QUESTIONS = {
  premise: 'Premise',
  truth: 'The truth',
  failure: 'Failure',
  endings: 'Endings',
} as const;

const arcAnswerSchema = z.object({ question: nameSchema, answer: lineSchema });

/** One night of play. */
export const sessionSchema = z.object({
  kind: z.literal('session'),
  id: idSchema,
  name: nameSchema,
  number: z.int().min(0).max(100_000),
  oneSheetId: idSchema,
  prepReadId: idSchema,
  /** The answers that first become true on this night. */
  arc: z.array(arcAnswerSchema).max(50).default([]),
  /** The GM has said that the arc ends here. The newest session is not always the last. */
  isFinale: z.boolean().default(false),
  /** The keys of findings that the GM has dismissed for good, and of proposals dealt with. */
  dismissed: z.array(z.string().max(200)).max(5000).default([]),
});

export type ArcAnswer = z.infer<typeof arcAnswerSchema>;
export type GameSession = z.infer<typeof sessionSchema>;
