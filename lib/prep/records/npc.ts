import { z } from 'zod';
import { idSchema, lineSchema, nameSchema } from './fields';

export const npcSchema = z.object({
  kind: z.literal('npc'),
  id: idSchema,
  name: nameSchema,
  role: lineSchema,
  manner: lineSchema,
  tell: lineSchema,
  wants: lineSchema,
  has: lineSchema,
  grievance: lineSchema,
});

export type Npc = z.infer<typeof npcSchema>;
