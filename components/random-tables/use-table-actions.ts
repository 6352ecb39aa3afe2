import { useRouter } from 'next/navigation';
import { notify } from '@/lib/client/notices';
import { newRecordId, usePrepActions } from '@/lib/client/prep';
import { useCampaign } from '@/lib/client/use-campaign';
import { pathTo } from '@/lib/prep/path-to';
import type { RandomTable } from '@/lib/prep/records/random-table';

const COPY = ' (copy)';
const LONGEST_NAME = 200;

interface TableActions {
  /** Saves a new table, and opens it. */
  add(table: RandomTable): boolean;
  duplicate(table: RandomTable): void;
  remove(table: RandomTable): boolean;
}

export function useTableActions(): TableActions {
  const { home } = useCampaign();
  const router = useRouter();
  const actions = usePrepActions();

  function add(table: RandomTable): boolean {
    const isSaved = actions.save(table);
    if (isSaved) router.push(home + pathTo(table));
    return isSaved;
  }

  return {
    add,
    duplicate(table) {
      const name = table.name.slice(0, LONGEST_NAME - COPY.length) + COPY;
      add({ ...table, id: newRecordId(), name, starter: undefined });
    },
    remove(table) {
      const isRemoved = actions.remove(table);
      if (isRemoved) notify(`Deleted ${table.name}. It is in the bin.`, 'done');
      return isRemoved;
    },
  };
}
