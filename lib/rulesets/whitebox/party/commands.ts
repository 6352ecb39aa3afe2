import { z } from 'zod';

export const partyCommandSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('party.rest') }),
]);

export type PartyCommand = z.output<typeof partyCommandSchema>;
