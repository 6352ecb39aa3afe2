import * as z from 'zod';
import type { Roll } from '@/lib/dice';
import { drawnSchema } from './drawn';

/** Names stay apart from the words, so that the players' screen can put its own in their place. */
export const phraseSchema = z.array(
  z.union([z.string(), z.object({ strong: z.string(), actorId: z.string().optional() })]),
);

const rollSchema = z.object({
  total: z.number(),
  notation: z.string(),
  working: z.string(),
  dice: z.array(
    z.object({
      sides: z.union([z.number(), z.literal('F')]),
      value: z.number(),
      kept: z.boolean(),
    }),
  ),
  note: z.string().optional(),
  label: z.string().optional(),
}) satisfies z.ZodType<Roll>;

/** One thing that happened, as the GM's log tells it. */
export const eventSchema = z.object({
  text: phraseSchema,
  /** The dice and the arithmetic, a step to a line. */
  working: z.array(z.string()).optional(),
  /** A loose roll, which the GM may show. */
  roll: rollSchema.optional(),
  /** A roll on a random table, whose words the GM may show. */
  drawn: drawnSchema.optional(),
  /** How someone fared at a check. */
  outcome: z.object({ actorId: z.string(), passed: z.boolean() }).optional(),
  /** Routine, such as a turn passing: logged, but not worth the tracker's one line. */
  quiet: z.boolean().optional(),
  /** A roll or a happening of the delve, which a site's page tells at once. */
  delving: z.boolean().optional(),
  /** An undo, a redo or a load: whatever differs afterwards did not happen just now. */
  restores: z.boolean().optional(),
});

export type Phrase = z.infer<typeof phraseSchema>;
export type GameEvent = z.infer<typeof eventSchema>;

type Spoken = string | number | { id: string; name: string };

function asPart(value: Spoken): Phrase[number] {
  if (typeof value === 'string') return value;
  if (typeof value === 'number') return { strong: String(value) };
  return { strong: value.name, actorId: value.id };
}

/** say`${goblin} takes ${7} damage` */
export function say(words: TemplateStringsArray, ...values: Spoken[]): Phrase {
  const parts = words.flatMap((word, index) => {
    const value = values[index];
    return value === undefined ? [word] : [word, asPart(value)];
  });
  return parts.filter((part) => part !== '');
}

export function plainText(phrase: Phrase): string {
  return phrase.map((part) => (typeof part === 'string' ? part : part.strong)).join('');
}
