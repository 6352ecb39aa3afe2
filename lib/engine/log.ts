import * as z from 'zod';
import { eventSchema } from './events';

/** What one command did. The log is kept for good, and never replayed. */
export const logEntrySchema = z.object({
  revision: z.int(),
  commandId: z.string(),
  sessionId: z.string().nullable(),
  fightId: z.string().nullable(),
  events: z.array(eventSchema),
  at: z.int(),
});

export type LogEntry = z.infer<typeof logEntrySchema>;
