import * as z from 'zod';
import { idSchema, lineSchema, nameSchema, optionalIdSchema } from './fields';

export const MOST_ROUTES = 20;

/** A way to learn a fact. Whether it is open, found or lost is table state. */
const routeSchema = z.object({
  id: idSchema,
  /** The scene, NPC or place that it goes through. */
  viaId: optionalIdSchema,
  how: lineSchema,
});

/** A secret or a clue. */
export const factSchema = z.object({
  kind: z.literal('fact'),
  id: idSchema,
  /** The fact itself, in the words that players may read once they have learned it. */
  name: nameSchema,
  note: lineSchema,
  /** The story stalls without it, so it wants several routes. */
  critical: z.boolean().default(false),
  /** The first night on which it can be learned. Null for any night. */
  sessionId: optionalIdSchema,
  routes: z.array(routeSchema).max(MOST_ROUTES).default([]),
});

export type Route = z.infer<typeof routeSchema>;
export type Fact = z.infer<typeof factSchema>;
