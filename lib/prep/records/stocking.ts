import * as z from 'zod';
import { idSchema, lineSchema } from './fields';
import { groupSchema } from './group';
import { hoardSchema } from './hoard';
import { MAX_ROOMS } from './room';
import { trapSchema } from './trap';

/** What the dice put in one room. */
export const contentsSchema = z.object({
  roomId: idSchema,
  group: groupSchema.nullable().default(null),
  hoard: hoardSchema.nullable().default(null),
  trap: trapSchema.nullable().default(null),
  dressing: lineSchema,
  /** Gold pieces that were rolled for it and that the budget could not give. */
  shortfall: z.int().min(0).default(0),
  /** Each roll, in words. */
  working: z.array(z.string()).default([]),
});

const previewedSchema = contentsSchema.extend({
  /** No roll replaces it. Editing a room locks it. */
  isLocked: z.boolean().default(false),
});

/** A level's stocking before the GM accepts it. It is prep, so it is undone and kept like any. */
export const stockingSchema = z.object({
  kind: z.literal('stocking'),
  id: idSchema,
  siteId: idSchema,
  levelId: idSchema,
  /** Rooms that are not rolled for: those that the GM left out, and those already accepted. */
  leftOut: z.array(idSchema).max(MAX_ROOMS).default([]),
  preview: z.array(previewedSchema).max(MAX_ROOMS).default([]),
});

export type Contents = z.infer<typeof contentsSchema>;
export type Previewed = z.infer<typeof previewedSchema>;
export type Stocking = z.infer<typeof stockingSchema>;
