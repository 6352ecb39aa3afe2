import { z } from 'zod';

export const haulCommandSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('haul.home') }),
]);

export type HaulCommand = z.output<typeof haulCommandSchema>;
