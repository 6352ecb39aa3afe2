import { z } from 'zod';
import { contentsSchema } from '@/lib/prep/records/stocking';

/** A section that is not here has never been cleared. */
export const sectionStateSchema = z.object({
  id: z.string(),
  /** By the campaign's clock. Null again once it has been restocked. */
  clearedAt: z.int().nullable().default(null),
  /** Gold pieces that the GM has added to its budget when restocking it. */
  added: z.int().min(0).default(0),
});

/** What restocking has put in rooms, oldest first. */
export const restockedSchema = z.array(contentsSchema).default([]);

export type SectionState = z.infer<typeof sectionStateSchema>;
