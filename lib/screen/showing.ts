import * as z from 'zod';
import { idSchema } from '@/lib/prep/records/fields';
import type { PublicRoll, Snapshot } from './public-view';

export const subjectSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('party') }),
  /** Whichever fight is on the table. When it is over, the map of its site comes back. */
  z.object({ kind: z.literal('fight'), siteId: idSchema.optional() }),
  /** Where the party has been, under rules that keep track of that. */
  z.object({
    kind: z.literal('journey'),
    /** Something where the party is, whose text is shown. It counts for nothing anywhere else. */
    pointId: z.string().max(500).optional(),
    /** The last attempt there. */
    attempted: z
      .object({ pointId: z.string().max(500), count: z.int(), passed: z.boolean() })
      .optional(),
    /** What was last gained there. */
    receiptId: idSchema.optional(),
  }),
  z.object({ kind: z.literal('homecoming') }),
  z.object({
    kind: z.literal('readAloud'),
    pageId: idSchema,
    blockId: idSchema,
    /** The conditions of the layers that are switched on. */
    layers: z.array(z.string().max(2000)).max(100).default([]),
  }),
  z.object({ kind: z.literal('image'), imageId: idSchema }),
  /** What has been revealed of one level. */
  z.object({
    kind: z.literal('map'),
    siteId: idSchema,
    levelId: idSchema.optional(),
    /** The level is the party's for as long as they are in the site, whatever undo does. */
    withParty: z.boolean().optional(),
    /** The room to keep in sight, if not the party's. */
    roomId: idSchema.optional(),
  }),
  z.object({ kind: z.literal('npc'), npcId: idSchema }),
  z.object({ kind: z.literal('recap'), sessionId: idSchema, page: z.int().min(1).default(1) }),
  z.object({ kind: z.literal('reward'), receiptId: idSchema }),
]);

const publicRollSchema = z.object({
  count: z.int(),
  notation: z.string(),
  dice: z.array(
    z.object({
      sides: z.union([z.number(), z.literal('F')]),
      value: z.number(),
      kept: z.boolean(),
    }),
  ),
  total: z.number(),
}) satisfies z.ZodType<PublicRoll>;

/** What the GM has chosen to show. It is no part of table state, so undo leaves it alone. */
export const showingSchema = z.object({
  subject: subjectSchema,
  curtain: z.boolean(),
  roll: publicRollSchema.or(z.object({ count: z.int(), text: z.string() })).nullable(),
});

export const screenActionSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('show'), subject: subjectSchema }),
  z.object({ type: z.literal('curtain'), down: z.boolean() }),
  /** A roll from the log, by the revision of its entry. */
  z.object({
    type: z.literal('roll'),
    revision: z
      .int()
      .min(0)
      .max(2 ** 31 - 1),
  }),
]);

export type Subject = z.infer<typeof subjectSchema>;
export type MapSubject = Extract<Subject, { kind: 'map' }>;
export type Showing = z.infer<typeof showingSchema>;
export type ScreenAction = z.infer<typeof screenActionSchema>;

/** The screen as the GM's browser knows it. */
export interface ScreenStatus extends Snapshot {
  showing: Showing;
}

export const AT_REST: Showing = { subject: { kind: 'party' }, curtain: false, roll: null };
