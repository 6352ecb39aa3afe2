import * as z from 'zod';
import { sumOf } from '@/lib/engine/numbers';
import { holdingSchema } from '@/lib/engine/state/party';

/** Treasure that the party has come by. It is known by the source of its receipt. */
const findSchema = z.object({
  source: z.string(),
  name: z.string(),
  /** In copper. */
  worth: z.int(),
  /** The coin and goods that it is made of, and who was given them. */
  held: z.array(holdingSchema).default([]),
  /** How many coins its coin was found as, where that is known. */
  coinCount: z.int().optional(),
  /** False while its receipt is reversed. */
  stands: z.boolean(),
});

const homecomingSchema = z.object({
  source: z.string(),
  /** The finds that it settled, and how much of each got home. The rest of each was lost. */
  brought: z.array(z.object({ source: z.string(), worth: z.int() })),
  /** Those among them whose coin and goods it took out of the ledger. */
  dropped: z.array(z.string()).default([]),
  stands: z.boolean(),
});

/** Settled finds are kept, since any receipt may be reversed, and its reversal too. */
export const haulSchema = z.object({
  finds: z.array(findSchema).default([]),
  homecomings: z.array(homecomingSchema).default([]),
});

export type Find = z.infer<typeof findSchema>;
export type Homecoming = z.infer<typeof homecomingSchema>;
export type Haul = z.infer<typeof haulSchema>;

export function notYetHome({ finds, homecomings }: Haul): Find[] {
  const standing = homecomings.filter(({ stands }) => stands);
  const settled = new Set(standing.flatMap(({ brought }) => brought.map(({ source }) => source)));
  return finds.filter(({ source, stands }) => stands && !settled.has(source));
}

export function worthOfAll(finds: readonly { worth: number }[]): number {
  return sumOf(finds, ({ worth }) => worth);
}
