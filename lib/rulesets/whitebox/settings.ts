import * as z from 'zod';
import { houseSchema, OUR_HOUSE, type House } from './house';

export const whiteboxSettingsSchema = z.object({
  /** The scale that AC is typed in. Both are always shown. */
  acScale: z.enum(['ascending', 'descending']).default('ascending'),
  /** A 20 doubles the damage. */
  criticals: z.boolean().default(false),
  /** A hero who kills strikes again at the next foe. */
  cleaving: z.boolean().default(false),
  morale: z.enum(['score', 'bands']).default('score'),
  /** The GM's figures in place of ours. */
  house: houseSchema.partial().default({}),
});

export type WhiteboxSettings = z.infer<typeof whiteboxSettingsSchema>;

export function houseOf({ house }: WhiteboxSettings): House {
  return { ...OUR_HOUSE, ...house };
}
