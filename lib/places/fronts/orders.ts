// What a section may be ordered to do in a domain turn, and the figures of the procedure.
import * as z from 'zod';
import { idSchema, nameSchema } from '@/lib/prep/records/fields';
import { assetSchema } from '@/lib/prep/records/front';

/** The strength of a new asset, at 1 Treasure a point. */
export const MOST_RAISED = 5;
/** The strength that 1 Treasure restores. */
export const REPAIRED = 2;
/** An attack lost by this much costs 2 strength, and not 1. */
export const ROUT = 4;

const RAISED = `A new asset has a strength from 1 to ${MOST_RAISED}.`;
const AMOUNT = 'Treasure moves in whole numbers, 1 or more.';

const given = z.object({ sectionId: idSchema });
const assetKey = z.string().max(200);

/** A section with no order waits. */
export const orderSchema = z.discriminatedUnion('type', [
  given.extend({
    type: z.literal('treasure'),
    fromId: idSchema,
    toId: idSchema,
    amount: z.int(AMOUNT).min(1, AMOUNT),
  }),
  given.extend({
    type: z.literal('raise'),
    name: nameSchema,
    assetType: assetSchema.shape.type,
    strength: z.int(RAISED).min(1, RAISED).max(MOST_RAISED, RAISED),
  }),
  given.extend({ type: z.literal('repair'), assetKey }),
  given.extend({ type: z.literal('move'), assetKey, toId: idSchema }),
  given.extend({ type: z.literal('attack'), assetKey, toId: idSchema }),
]);

export type Order = z.infer<typeof orderSchema>;
export type OrderType = Order['type'];
export type OrderOf<Type extends OrderType> = Extract<Order, { type: Type }>;

/** The order in which they are carried out. Help arrives before the blow falls. */
export const STEPS: readonly OrderType[] = ['treasure', 'raise', 'repair', 'move', 'attack'];
