import { z } from 'zod';

export const combatCommandSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('combat.reaction') }),
]);
