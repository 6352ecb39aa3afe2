// The shape of a file under content/stocking.
import * as z from 'zod';

const lineSchema = z.string().min(1).max(200);
const linesSchema = z.array(lineSchema);

export const starterTextSchema = z.strictObject({
  /** What `{name}` becomes when the GM has given none. */
  unnamed: lineSchema.optional(),
  dressing: z.strictObject({ either: linesSchema, purpose: linesSchema, nature: linesSchema }),
  events: linesSchema.min(6),
  /** What monsters are doing when met: those with hands and plans, and all the others. */
  doing: z.strictObject({ folk: linesSchema.min(6), beasts: linesSchema.min(3) }),
  /** Why wandering monsters are abroad. */
  errands: z.strictObject({ folk: linesSchema, beasts: linesSchema }).optional(),
  /** Monsters in words alone, for a rule set that supplies none. */
  dwellers: linesSchema.min(4),
  dangers: z
    .array(
      z.strictObject({
        impulse: lineSchema,
        portents: linesSchema.min(3).max(4),
        doom: lineSchema,
      }),
    )
    .min(2),
});

export type StarterText = z.infer<typeof starterTextSchema>;
