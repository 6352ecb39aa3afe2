import * as z from 'zod';
import { historyRowSchema } from '../history';
import { logEntrySchema } from '../log';
import { tableStateSchema } from '../state/table-state';

const dropSchema = z.object({ heroId: z.string(), round: z.int() });

/** All that undo takes back. */
const takeSchema = z.object({
  state: tableStateSchema,
  /** The party was copied at full strength, and not as it stood. */
  isFresh: z.boolean(),
  history: z.array(historyRowSchema),
  /** Each time that a hero went to 0 HP, whether or not they got up again. */
  drops: z.array(dropSchema),
  /** The table as it stood at the last moment of the fight, once that has ended. */
  finale: tableStateSchema.nullable(),
});

const stepSchema = z.object({
  position: z.int(),
  commandId: z.string(),
  label: z.string(),
  /** What undoing it, or redoing it, puts on the table. */
  other: takeSchema,
});

/** A whole throwaway table in one value: its state, its log and its undo steps. */
export const rehearsalSchema = z.object({
  revision: z.int(),
  take: takeSchema,
  frozen: z.record(z.string(), z.unknown()),
  /** Oldest first. */
  entries: z.array(logEntrySchema),
  /** In both lists the last is the next to be taken. */
  done: z.array(stepSchema),
  undone: z.array(stepSchema),
});

export type Drop = z.infer<typeof dropSchema>;
export type Take = z.infer<typeof takeSchema>;
export type Rehearsal = z.infer<typeof rehearsalSchema>;
