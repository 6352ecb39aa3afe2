import type { Suggestion } from '@/components/frame/suggestion';
import { useRecords } from '@/lib/client/prep';
import { sameName } from '@/lib/engine/words';
import { findTables } from '@/lib/places/tables/find-tables';
import { sizeOf } from './table-words';
import { useRollTable } from './use-roll-table';

const MOST_OFFERED = 5;
const ASKING = /^(?:roll|\/r(?:oll)?)(?:\s+on\b)?(?:\s+|$)/i;

interface TableSuggestions {
  /** Tables asked for by "roll" or by their whole name, which come before all else. */
  asked: Suggestion[];
  others: Suggestion[];
}

export function useTableSuggestions(text: string): TableSuggestions {
  const tables = useRecords('randomTable') ?? [];
  const roll = useRollTable();
  const found = [
    ...new Set([...findTables(tables, text), ...findTables(tables, text.replace(ASKING, ''))]),
  ];
  // No id is given, so that the search still offers the table's own page below.
  const offers = found.slice(0, MOST_OFFERED).map((table) => ({
    title: `Roll ${table.name}`,
    hint: sizeOf(table),
    run: () => void roll(table.id),
  }));
  const named = found.filter(({ name }) => sameName(name, text)).length;
  const count = ASKING.test(text) ? offers.length : named;
  return { asked: offers.slice(0, count), others: offers.slice(count) };
}
