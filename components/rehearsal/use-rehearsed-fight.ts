import { useMemo } from 'react';
import { useAnyRecord, useRecords } from '@/lib/client/prep';
import { useCampaign } from '@/lib/client/use-campaign';
import type { PlannedFight } from '@/lib/prep/records/planned-fight';
import { ruleSetOf } from '@/lib/rulesets/registry';

/** From the prep, or from a book. Undefined while it loads, and null when there is none. */
export function useRehearsedFight(plannedId: string): PlannedFight | null | undefined {
  const rules = ruleSetOf({ ruleSet: useCampaign().rules.id });
  const record = useAnyRecord(plannedId);
  const books = useRecords('book');
  return useMemo(() => {
    if (record?.kind === 'fight') return record;
    if (record === undefined || !books) return undefined;
    return rules.fightInBook?.(new Map(books.map((book) => [book.id, book])), plannedId) ?? null;
  }, [record, books, rules, plannedId]);
}
