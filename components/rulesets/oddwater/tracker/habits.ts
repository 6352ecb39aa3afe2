import { sumOf } from '@/lib/engine/numbers';
import { dueOn } from '@/lib/rulesets/oddwater/combat/plan';
import type { Creature, FoeAction } from '@/lib/rulesets/oddwater/creature';

/** Further than any first turn or gap can be. */
const TURNS_SEARCHED = 200;

/** How often a creature's action is proposed: "60%", or "Turn 2, then every 3". */
export function describeHabit({ actions }: Creature, { timing, weight }: FoeAction): string {
  if (timing) {
    return `Turn ${timing.turn}, ${timing.every ? `then every ${timing.every}` : 'once'}`;
  }
  if (weight === 0) return 'Only if you choose it';
  const total = sumOf(actions, (other) => (other.timing ? 0 : other.weight));
  return `${Math.round((100 * weight) / total)}%`;
}

/** How many of its own turns off a timed action is, from 1. Null if it never comes again. */
function turnsUntilDue(creature: Creature, actionId: string, turnsBegun: number): number | null {
  for (let ahead = 1; ahead <= TURNS_SEARCHED; ahead++) {
    if (dueOn(creature, turnsBegun + ahead)?.id === actionId) return ahead;
  }
  return null;
}

export function describeNextDue(creature: Creature, actionId: string, turnsBegun: number): string {
  const ahead = turnsUntilDue(creature, actionId, turnsBegun);
  if (ahead === null) return 'Not due again';
  return ahead === 1 ? 'Due next turn' : `Due in ${ahead} turns`;
}
