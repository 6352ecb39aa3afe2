import * as z from 'zod';
import { heroIdsSchema } from '@/lib/engine/ledger/share-out';
import { idSchema } from '@/lib/prep/records/fields';

const broughtSchema = z.object({
  source: z.string().max(400),
  /** In copper. Left out, all of it. */
  worth: z.int('Use a whole number of copper.').min(0, 'An amount cannot be negative.').optional(),
});

export const haulCommandSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('haul.home'),
    /** Left out, the whole haul. A find that is not named stays in it. */
    finds: z.array(broughtSchema).max(5000).optional(),
    /** Who made it back. By default, everyone here who has a share. */
    heroIds: heroIdsSchema.optional(),
    sessionId: idSchema.optional(),
    show: z.boolean().default(false),
  }),
]);

export type HaulCommand = z.output<typeof haulCommandSchema>;
