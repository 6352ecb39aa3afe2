import * as z from 'zod';
import { idSchema, nameSchema } from './fields';

/** The pixels are stored apart, under the same id. */
export const imageSchema = z.object({
  kind: z.literal('image'),
  id: idSchema,
  name: nameSchema,
  width: z.int().positive(),
  height: z.int().positive(),
});

export type PrepImage = z.infer<typeof imageSchema>;
