import * as z from 'zod';
import type { Vitals } from '@/lib/engine/state/vitals';

/** What the rules remember about one hero or creature. */
export const memorySchema = z.object({
  /** By the keys of `counters.ts`. */
  spent: z.record(z.string(), z.int()).optional(),
  dying: z.object({ successes: z.int(), failures: z.int(), isStable: z.boolean() }).optional(),
  /** A hero who was last seen at 0 HP, and so is on the ground when they come round. */
  wasDown: z.boolean().optional(),
  /** The type of damage that keeps it from regenerating on its next turn. */
  scorchedBy: z.string().optional(),
  /** At 0 HP, it has had its chance to rise by a trait. */
  staysDown: z.boolean().optional(),
  /** Those who have saved against one of its actions, and are safe from it for the day. */
  spared: z.array(z.object({ action: z.string(), id: z.string() })).optional(),
  /** The turn in which it last took a legendary action. */
  legendaryIn: z.string().optional(),
  lastLair: z.object({ name: z.string(), round: z.int() }).optional(),
  /** The effect that keeps it in another shape. */
  shapedBy: z.string().optional(),
  /** Set on a summoned creature that someone's concentration keeps here. */
  bound: z.object({ toId: z.string(), key: z.string(), turnsHostile: z.boolean() }).optional(),
});

export type Memory = z.infer<typeof memorySchema>;

/** Only `remember` writes it, so it needs no parsing. */
export function memoryOf({ vitals }: { vitals: Vitals }): Memory {
  return vitals.rules ?? {};
}

/** A change to undefined forgets. */
export function remember(actor: { vitals: Vitals }, changes: Memory): void {
  const kept = Object.entries({ ...memoryOf(actor), ...changes }).filter(
    ([, value]) => value !== undefined,
  );
  if (kept.length > 0) actor.vitals.rules = Object.fromEntries(kept);
  else delete actor.vitals.rules;
}

/** Whether anything is on someone that could end, or lose its footing. What they have spent cannot. */
export function hasLooseEnds(vitals: Vitals): boolean {
  const notes = Object.keys(memoryOf({ vitals }));
  return vitals.conditions.length > 0 || notes.some((note) => note !== 'spent');
}
