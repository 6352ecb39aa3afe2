import { bandsNamedIn, type Band } from '@/components/table/creature-query';
import { newRecordId } from '@/lib/client/prep/new-record-id';
import { clamp } from '@/lib/engine/numbers';
import type { CreatureSummary } from '@/lib/engine/rule-set';
import { fightName } from '@/lib/prep/adventure/roster-of-foes';
import { rosterLineSchema, type RosterLine } from '@/lib/prep/records/planned-fight';
import { MAX_COMBATANTS } from '@/lib/prep/roster-count';
import { readCountedName } from '@/lib/prep/typed/counted-name';
import { nameAndRest } from '@/lib/prep/typed/name-and-rest';
import type { Unplaced } from '@/lib/prep/typed/unplaced';

export function lineOfBand({ creature, count }: Band): RosterLine {
  const held = typeof count === 'number' ? String(clamp(count, 1, MAX_COMBATANTS)) : count;
  return rosterLineSchema.parse({ id: newRecordId(), creatureId: creature.id, count: held });
}

/** "2 bog horrors", and not the second half of a title, as in "Act 2: A Reckoning". */
function readsAsFoes(words: string): boolean {
  const { count, name } = readCountedName(words);
  return count !== undefined && name !== '' && !/^\p{Lu}\p{Ll}* /u.test(words);
}

/** "6 goblins", or "Ambush: 6 goblins and an ogre". Undefined for a plain name. */
export function readRosterLine(
  text: string,
  creatures: CreatureSummary[],
): { name: string; roster: RosterLine[]; unplaced: Unplaced[] } | undefined {
  const { name, rest } = nameAndRest(text);
  const { bands, others } = bandsNamedIn(creatures, rest);
  if (bands.length === 0 && !(name && others.some(readsAsFoes))) return undefined;
  // A count in the name would go stale with the first change to the roster.
  const foes = bands.map(({ creature, count }) => ({
    kind: creature.name,
    count: String(count),
    names: [],
  }));
  const unplaced = others.map((words) => ({ words }));
  return { name: name ?? fightName(foes), roster: bands.map(lineOfBand), unplaced };
}
