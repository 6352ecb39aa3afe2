import * as z from 'zod';
import { wholeNumber } from '@/lib/engine/inputs';
import { idSchema, nameSchema } from '@/lib/prep/records/fields';
import { gearSchema } from '../gear/gear';
import { loyaltySchema, wageSchema } from '../hero';
import { TRADE_IDS } from './trades';

export const MOST_DAYS_OF_REST = 1000;

export const partyCommandSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('party.buy'),
    item: nameSchema,
    count: wholeNumber('The number bought', 1, 1000).default(1),
    /** A hero's id, or the purse. */
    holder: idSchema,
    /** Left out, the holder pays. */
    payer: idSchema.optional(),
  }),
  z.object({ type: z.literal('party.defineGear'), gear: gearSchema }),
  z.object({ type: z.literal('party.forgetGear'), item: nameSchema }),
  z.object({
    type: z.literal('party.stow'),
    holder: idSchema,
    /** Null for their coin. */
    item: nameSchema.nullable(),
    isAtHome: z.boolean(),
  }),
  z.object({ type: z.literal('party.stowCoin') }),
  z.object({
    type: z.literal('party.hire'),
    trade: z.enum(TRADE_IDS),
    name: nameSchema,
    employerId: idSchema.nullable().default(null),
    /** Left out, the trade's usual one. */
    wage: wageSchema.optional(),
  }),
  z.object({ type: z.literal('party.loyalty'), heroId: idSchema, loyalty: loyaltySchema }),
  z.object({
    type: z.literal('party.pay'),
    /** Left out, everyone who is owed. */
    heroId: idSchema.optional(),
    /** Left out, each employer pays what they can, and the purse the rest. */
    payer: idSchema.optional(),
  }),
  z.object({ type: z.literal('party.writeOff'), heroId: idSchema }),
  z.object({
    type: z.literal('party.rest'),
    days: wholeNumber('Days of rest', 1, MOST_DAYS_OF_REST).default(1),
  }),
]);

export type PartyCommand = z.output<typeof partyCommandSchema>;

export type PartyCommandOf<Name extends string> = Extract<PartyCommand, { type: `party.${Name}` }>;
