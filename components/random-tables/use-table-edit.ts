import { useCallback, useEffect, useRef } from 'react';
import { notify } from '@/lib/client/notices';
import { usePrepActions } from '@/lib/client/prep';
import { usePrepStore } from '@/lib/client/prep/use-prep-store';
import { tablesIn } from '@/lib/places/tables/roll-table';
import type { RandomTable } from '@/lib/prep/records/random-table';

/** `make` may give a reason in place of a table. False if the edit was refused. */
export type EditTable = (
  label: string,
  make: (table: RandomTable) => RandomTable | string,
) => boolean;

/** Each edit is made to the very latest table, since one key may save a cell and then move its row. */
export function useTableEdit(table: RandomTable): EditTable {
  const store = usePrepStore();
  const { save } = usePrepActions();
  const shown = useRef(table);
  useEffect(() => {
    shown.current = table;
  });
  const { id } = table;
  return useCallback(
    (label, make) => {
      const latest = tablesIn(store.view.records)(id) ?? shown.current;
      const next = make(latest);
      if (typeof next !== 'string') return save(next, `${label} ${latest.name}`);
      notify(next);
      return false;
    },
    [store, save, id],
  );
}
