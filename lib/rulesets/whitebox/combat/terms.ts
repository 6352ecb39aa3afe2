import * as z from 'zod';
import { wholeNumber } from '@/lib/engine/inputs';

/** The number on a real d6. Null has the app roll. */
export const sideDieSchema = wholeNumber('A side’s d6', 1, 6).nullable().default(null);

export const termsSchema = z.object({
  /** Whoever the command itself calls surprised is so, whatever this says. */
  surprise: z.enum(['nobody', 'roll', 'party', 'foes']).default('nobody'),
  partyRoll: sideDieSchema,
  foesRoll: sideDieSchema,
});

export type Terms = z.infer<typeof termsSchema>;
