import * as z from 'zod';
import { idSchema, lineSchema, nameSchema, optionalIdSchema } from './fields';
import { rosterLineSchema } from './planned-fight';

export const MOBILITIES = ['patrol', 'mobile', 'mostlyStationary', 'stationary'] as const;

/** Where a group is found under one roster, and how readily it leaves. */
const postSchema = z.object({
  /** Null when it is not on the site. */
  roomId: optionalIdSchema,
  mobility: z.enum(MOBILITIES).default('mobile'),
  /** The rooms that a patrol makes for in turn, before it comes back to its own. */
  routeIds: z.array(idSchema).max(100, 'A route can have 100 stops at most.').default([]),
});

/** Creatures that live in a site and act together. Where they are now is table state. */
export const groupSchema = z.object({
  kind: z.literal('group'),
  id: idSchema,
  siteId: idSchema,
  name: nameSchema,
  members: z.array(rosterLineSchema).max(20, 'A group can have 20 lines at most.').default([]),
  ...postSchema.shape,
  /** Its post under the second roster, if that differs. The same creatures, so the same losses. */
  second: postSchema.nullable().default(null),
  note: lineSchema,
  /** Placed by the GM as one of a kind, so that stocking never rolls its creatures again. */
  isSpecial: z.boolean().default(false),
});

export type Mobility = (typeof MOBILITIES)[number];
export type Post = z.infer<typeof postSchema>;
export type Group = z.infer<typeof groupSchema>;
