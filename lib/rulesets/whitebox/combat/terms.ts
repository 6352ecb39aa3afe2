import { z } from 'zod';

export const termsSchema = z.object({});
export const tuningSchema = z.object({});
export type Terms = z.infer<typeof termsSchema>;
export type Tuning = z.infer<typeof tuningSchema>;
