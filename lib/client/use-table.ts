import type { Table } from '@/lib/engine/actors';
import { useStorePart } from './store';
import type { TableCopy } from './table-copy';
import type { TableQueue } from './table-queue';
import { useCampaign } from './use-campaign';

/** One part of the table. `pick` must return something stored, and build nothing new. */
export function useTablePart<Part>(pick: (copy: TableCopy) => Part): Part {
  return useStorePart(useCampaign().queue.copy, (copy) => {
    if (!copy) throw new Error('The table has not opened yet.');
    return pick(copy);
  });
}

export function useTable(): Table {
  return useTablePart(({ table }) => table);
}

export function useSend(): TableQueue['send'] {
  return useCampaign().queue.send;
}

/** Changes whenever the live history does, so it belongs in the key of any query on it. */
export function useHistoryMark(): string | null {
  return useTablePart(({ table }) => table.state.now.history?.id ?? null);
}
