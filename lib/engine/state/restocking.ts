import * as z from 'zod';
import { contentsSchema } from '@/lib/prep/records/stocking';

/** A section that is not here has never been cleared. */
export const sectionStateSchema = z.object({
  id: z.string(),
  /** By the campaign's clock. Null again once a group lives there. */
  clearedAt: z.int().nullable().default(null),
  /** The groups that marking it cleared drove off, which taking the mark away brings back. */
  drivenOff: z.array(z.string()).default([]),
  /** Gold pieces taken from restocked hoards that later restocks have replaced. */
  carriedOff: z.int().min(0).default(0),
  /** Gold pieces that the GM has added to its budget when restocking it. */
  added: z.int().min(0).default(0),
});

/**
 * What restocking has put in rooms, oldest first. A room has its latest roll, even if that gave
 * nothing, and before it at most one trap that is still set.
 */
export const restockedSchema = z.array(contentsSchema).default([]);

export type SectionState = z.infer<typeof sectionStateSchema>;

export function untouchedSection(id: string): SectionState {
  return sectionStateSchema.parse({ id });
}
