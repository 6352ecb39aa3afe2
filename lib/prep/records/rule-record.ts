import * as z from 'zod';
import { idSchema, nameSchema } from './fields';

/** Something that only the campaign's rule set understands, which checks the body itself. */
export const ruleRecordSchema = z.object({
  kind: z.literal('rules'),
  id: idSchema,
  name: nameSchema,
  body: z.record(z.string(), z.unknown()),
});

export type RuleRecord = z.infer<typeof ruleRecordSchema>;
