import * as z from 'zod';
import type { Table } from '@/lib/engine/actors';
import { runUnderWay } from '../company';

export const perceptionTaskSchema = z.object({
  step: z.literal('perception'),
  occurrence: z.string(),
  location: z.string(),
  placement: z.string(),
  /** As they were when the check was called for, however long the roll waits. */
  locationName: z.string(),
  text: z.string(),
});

export type PerceptionTask = z.infer<typeof perceptionTaskSchema>;

export function hasMovedOn(table: Table, { occurrence, location }: PerceptionTask): boolean {
  const run = runUnderWay(table);
  return run?.occurrence !== occurrence || run.place.location !== location;
}
