import * as z from 'zod';
import { holdingSchema } from '@/lib/engine/state/party';
import { gearSchema } from '../gear/gear';

/** It keeps the name, since a debt outlasts the service. */
const accountSchema = z.object({
  heroId: z.string(),
  name: z.string(),
  /** In copper. */
  owed: z.int(),
  /** How many days' wages that is. */
  days: z.int(),
  /** What remains of the last day that was charged for. */
  minutesLeft: z.int(),
});

/** What a wage receipt paid, so that reversing it can bring the debts back. */
const paymentSchema = z.object({
  source: z.string(),
  debts: z.array(accountSchema.omit({ minutesLeft: true })),
});

/** It copies every name, so that it outlives the hireling, their employer and the prep. */
const deathSchema = z.object({
  heroId: z.string(),
  name: z.string(),
  calling: z.string(),
  /** Null for the party as a whole. */
  employer: z.string().nullable(),
  /** By the campaign's clock. */
  minutes: z.int(),
  fight: z.string().nullable(),
  room: z.string().nullable(),
});

export const retinueSchema = z.object({
  accounts: z.array(accountSchema).default([]),
  payments: z.array(paymentSchema).default([]),
  dead: z.array(deathSchema).default([]),
  /** The GM's own gear. An entry with the name of one of ours stands in for it. */
  gear: z.array(gearSchema).default([]),
  /** How much of each holding is left behind, and so weighs nothing. */
  atHome: z.array(holdingSchema).default([]),
});

export type Account = z.infer<typeof accountSchema>;
export type Death = z.infer<typeof deathSchema>;
