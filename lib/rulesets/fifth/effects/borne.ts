import type { Actor } from '@/lib/engine/actors';
import type { Condition, Vitals } from '@/lib/engine/state/vitals';
import { CONCENTRATING, EXHAUSTION } from '../conditions';
import type { Effect } from '../effect';

/** What these rules note on a condition. Only they write it, so it needs no parsing. */
export type Notes = {
  effect?: Effect;
  /** It comes from a spell or other magic, which later saves against it may mind. */
  magical?: boolean;
  /** The key of its source's concentration, with which it ends. */
  sustainedBy?: string;
  /** It began outside a fight. These are counted from the next one's first turn, if that is soon. */
  rounds?: number;
  /** Whoever shakes it off is safe for the day from this action of its source. */
  sparesFrom?: string;
  /** Of exhaustion. */
  level?: number;
  /** On Concentrating: tells this casting from any other. */
  key?: string;
  /** On Concentrating: it ends once nobody bears its effect. */
  endsWithLast?: boolean;
  /** On a caster: the spell that they keep up, and can use again with no slot. */
  casting?: { spell: string; slot: number };
};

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
