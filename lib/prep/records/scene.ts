import * as z from 'zod';
import { idSchema, lineSchema, nameSchema } from './fields';

export const sceneSchema = z.object({
  kind: z.literal('scene'),
  id: idSchema,
  name: nameSchema,
  note: lineSchema,
});

export type Scene = z.infer<typeof sceneSchema>;
