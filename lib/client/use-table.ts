import { useSyncExternalStore } from 'react';
import type { Table } from '@/lib/engine/actors';
import type { TableCopy } from './table-copy';
import type { TableQueue } from './table-queue';
import { useCampaign } from './use-campaign';

/** One part of the table. `pick` must return something stored, and build nothing new. */
export function useTablePart<Part>(pick: (copy: TableCopy) => Part): Part {
  const { copy } = useCampaign().queue;
  function read(): Part {
    const current = copy.get();
    if (!current) throw new Error('The table has not opened yet.');
    return pick(current);
  }
  return useSyncExternalStore(copy.subscribe, read, read);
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
