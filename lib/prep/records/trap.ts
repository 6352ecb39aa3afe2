import * as z from 'zod';
import { checkSchema } from './check';
import { idSchema, lineSchema, nameSchema } from './fields';

/** Whether it has been sprung is table state. */
export const trapSchema = z.object({
  kind: z.literal('trap'),
  id: idSchema,
  siteId: idSchema,
  roomId: idSchema,
  name: nameSchema,
  /** What sets it off, and what gives it away. */
  note: lineSchema,
  builder: lineSchema,
  resets: z.boolean().default(false),
  /** How those who live here get past it. */
  avoidance: lineSchema,
  /** Held here and not as a record, since a trap laid by restocking is no part of the prep. */
  check: checkSchema.omit({ kind: true, id: true, name: true }).prefault({}),
});

export type Trap = z.infer<typeof trapSchema>;
