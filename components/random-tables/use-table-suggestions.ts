import type { Suggestion } from '@/components/frame/suggestion';
import { useRecords } from '@/lib/client/prep';
import { sameName } from '@/lib/engine/words';
import { findTables } from '@/lib/places/tables/find-tables';
import type { RandomTable } from '@/lib/prep/records/random-table';
import { sizeOf } from './table-words';
import { useRollTable } from './use-roll-table';

const MOST_OFFERED = 5;
const ASKING = /^(?:roll|\/r(?:oll)?)(?:\s+on\b)?(?:\s+|$)/i;
const WITH_ROLL = /^(.*\p{L}.*?)\s+(\d{1,6})\s*$/u;

interface TableSuggestions {
  /** Tables asked for by "roll" or by their whole name, which come before all else. */
  asked: Suggestion[];
  others: Suggestion[];
}

export function useTableSuggestions(text: string): TableSuggestions {
  const tables = useRecords('randomTable') ?? [];
  const roll = useRollTable();
  const matching = (words: string): RandomTable[] => [
    ...new Set([...findTables(tables, words), ...findTables(tables, words.replace(ASKING, ''))]),
  ];
  // "Rumours 14" is a real roll on Rumours, unless a table has the number in its name.
  const withRoll = matching(text).length === 0 ? WITH_ROLL.exec(text.replace(ASKING, '')) : null;
  const words = withRoll?.[1] ?? text;
  const total = withRoll ? Number(withRoll[2]) : undefined;
  const found = matching(words);
  // No id is given, so that the search still offers the table's own page below.
  const offers = found.slice(0, MOST_OFFERED).map((table) => ({
    title: total === undefined ? `Roll ${table.name}` : `Read ${total} on ${table.name}`,
    hint: sizeOf(table),
    run: () => void roll(table.id, total),
  }));
  const named = found.filter(({ name }) => sameName(name, words)).length;
  const count = ASKING.test(text) ? offers.length : named;
  return { asked: offers.slice(0, count), others: offers.slice(count) };
}
