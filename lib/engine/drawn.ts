import * as z from 'zod';
import { rosterLineSchema } from '@/lib/prep/records/planned-fight';

/** A roll on a random table, as the log keeps it. It names no row, since tables are edited. */
export const drawnSchema = z.object({
  tableId: z.string(),
  name: z.string(),
  /** The words of all that came up, which is all that the players can be shown. */
  text: z.string(),
  creatures: z.array(rosterLineSchema),
  /** Each table that was rolled, in order. */
  draws: z.array(
    z.object({ name: z.string(), depth: z.int(), total: z.number(), working: z.array(z.string()) }),
  ),
  /** Why it stopped short. */
  problem: z.string().nullable(),
});

export type Drawn = z.infer<typeof drawnSchema>;
