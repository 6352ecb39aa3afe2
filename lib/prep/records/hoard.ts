import * as z from 'zod';
import { idSchema, lineSchema, nameSchema } from './fields';

export const MAX_GOLD = 1_000_000_000;

const WORTH = 'A worth is a whole number of gold pieces, from 0 to 1,000,000,000.';
export const goldSchema = z.int(WORTH).min(0, WORTH).max(MAX_GOLD, WORTH);

const COUNT = 'A count is a whole number, 1 or more.';

const hoardLineSchema = z.object({
  type: z.enum(['coins', 'gems', 'gear']),
  name: nameSchema,
  count: z.int(COUNT).min(1, COUNT).default(1),
  /** Of the whole line, in gold pieces. */
  worth: goldSchema,
  /** Itemising again leaves it alone. Editing a line locks it. */
  isLocked: z.boolean().optional(),
});

/** Treasure in a room. Its worth is the sum of its lines, and whether it is taken is table state. */
export const hoardSchema = z.object({
  kind: z.literal('hoard'),
  id: idSchema,
  siteId: idSchema,
  roomId: idSchema,
  name: nameSchema,
  lines: z.array(hoardLineSchema).max(100, 'A hoard can have 100 lines at most.').default([]),
  keeping: z.enum(['open', 'guarded', 'hidden', 'trapped']).default('open'),
  /** Where it lies: "under the hearthstone". */
  note: lineSchema,
  /** Placed by the GM before stocking, which lists it apart from those that it rolled. */
  isSpecial: z.boolean().optional(),
});

export type HoardLine = z.infer<typeof hoardLineSchema>;
export type Hoard = z.infer<typeof hoardSchema>;

export function worthOf({ lines }: Pick<Hoard, 'lines'>): number {
  return lines.reduce((sum, { worth }) => sum + worth, 0);
}
