import * as z from 'zod';
import { diceProblem } from '@/lib/dice';
import { DAMAGE_TYPES } from './terms';

export const diceSchema = z.string().superRefine((text, context) => {
  const message = diceProblem(text);
  if (message) context.addIssue({ code: 'custom', message });
});

export const damagePartSchema = z.object({ dice: diceSchema, type: z.enum(DAMAGE_TYPES) });
export const damageSchema = z.array(damagePartSchema);

export type DamagePart = z.infer<typeof damagePartSchema>;
