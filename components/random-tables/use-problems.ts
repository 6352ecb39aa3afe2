import { useCallback } from 'react';
import { useRecords } from '@/lib/client/prep';
import { problemsOf, type TableProblem } from '@/lib/places/tables/problems';
import type { RandomTable } from '@/lib/prep/records/random-table';

export function useProblemsOf(): (table: RandomTable) => TableProblem[] {
  const tables = useRecords('randomTable');
  return useCallback(
    (table) =>
      problemsOf(table, (id) => tables?.find((other) => other.id === id))
        // A table that is still loading is not missing.
        .filter(({ kind }) => tables || kind !== 'missing'),
    [tables],
  );
}
