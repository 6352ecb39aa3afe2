import * as z from 'zod';
import type { Actor } from '@/lib/engine/actors';
import type { Condition, Vitals } from '@/lib/engine/state/vitals';
import { CONCENTRATING, EXHAUSTION } from '../conditions';
import { effectSchema, type Effect } from '../effect';

/** What these rules note on a condition. Only they write it, so it needs no parsing. */
export const notesSchema = z.object({
  effect: effectSchema.optional(),
  /** It comes from a spell or other magic, which later saves against it may mind. */
  magical: z.boolean().optional(),
  /** The key of its source's concentration, with which it ends. */
  sustainedBy: z.string().optional(),
  /** It began outside a fight. These are counted from the next one's first turn, if that is soon. */
  rounds: z.number().optional(),
  /** Whoever shakes it off is safe for the day from this action of its source. */
  sparesFrom: z.string().optional(),
  /** Of exhaustion. */
  level: z.number().optional(),
  /** On Concentrating: tells this casting from any other. */
  key: z.string().optional(),
  /** On Concentrating: it ends once nobody bears its effect. */
  endsWithLast: z.boolean().optional(),
  /** On a caster: the spell that they keep up, and can use again with no slot. */
  casting: z.object({ spell: z.string(), slot: z.int() }).optional(),
});

export type Notes = z.infer<typeof notesSchema>;

export function notesOn({ rules }: Condition): Notes {
  return rules ?? {};
}

export interface Borne {
  condition: Condition;
  effect: Effect;
}

export function effectsOn({ vitals }: Actor): Borne[] {
  return vitals.conditions.flatMap((condition) => {
    const { effect } = notesOn(condition);
    return effect ? { condition, effect } : [];
  });
}

export function concentrationOf({ vitals }: Actor): Condition | undefined {
  return vitals.conditions.find(({ name }) => name === CONCENTRATING);
}

export function exhaustionOf({ conditions }: Vitals): number {
  const condition = conditions.find(({ name }) => name === EXHAUSTION);
  return condition ? (notesOn(condition).level ?? 1) : 0;
}
