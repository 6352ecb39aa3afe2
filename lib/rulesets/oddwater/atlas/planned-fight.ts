import { sumOf } from '@/lib/engine/numbers';
import { plannedFightSchema, type PlannedFight } from '@/lib/prep/records/planned-fight';
import type { Interaction } from './interaction';

/** A combat as a GM would have prepared it, without the creatures that are `beaten` already. */
export function plannedFightOf(
  { id, name, rule, terms, roster }: Interaction,
  beaten: readonly string[] = [],
): PlannedFight {
  const lines = roster.flatMap(({ creatureId, count }, place) => {
    const earlier = roster.slice(0, place).filter((line) => line.creatureId === creatureId);
    const listedEarlier = sumOf(earlier, (line) => line.count);
    const gone = beaten.filter((each) => each === creatureId).length;
    const left = count - Math.max(0, gone - listedEarlier);
    return left > 0 ? [{ id: `line-${place}`, creatureId, count: String(left) }] : [];
  });
  return plannedFightSchema.parse({ kind: 'fight', id, name, rule, terms, roster: lines });
}
