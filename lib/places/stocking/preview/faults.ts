import type { RandomTable } from '@/lib/prep/records/random-table';
import type { Section } from '@/lib/prep/records/site';
import { problemsOf } from '../../tables/problems';

export interface Fault {
  words: string;
  /** The table to mend, if there is one. */
  tableId: string | undefined;
}

/** What a roll ran into, and then the first fault of each other table that it could have. */
export function faultsOf(
  sections: readonly Section[],
  tables: readonly RandomTable[],
  rollProblems: readonly string[],
): Fault[] {
  const ownIds = sections.flatMap((each) => [each.frequencyId, each.monstersId, each.dressingId]);
  const own = tables.filter(({ id }) => ownIds.includes(id));
  // Two levels may each have a table of one name, so this level's are tried first.
  const met = rollProblems.map((words) => ({
    words,
    tableId: [...own, ...tables].find(({ name }) => words.startsWith(`“${name}”`))?.id,
  }));
  const lurking = own
    .filter(({ id }) => !met.some(({ tableId }) => tableId === id))
    .flatMap((table) => {
      const [first] = problemsOf(table, (id) => tables.find((each) => each.id === id));
      return first ? { words: `“${table.name}”. ${first.words}`, tableId: table.id } : [];
    });
  return [...met, ...lurking];
}
