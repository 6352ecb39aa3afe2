import { usePrepActions } from '@/lib/client/prep';
import { Store } from '@/lib/client/store';
import { useSend } from '@/lib/client/use-table';
import type { Drawn } from '@/lib/engine/drawn';

export interface LatestDraw {
  /** Of its log entry, by which it can be shown to the players. */
  revision: number;
  drawn: Drawn;
}

export const latestDraw = new Store<LatestDraw | null>(null);

/** Has the server roll, once it has any edit just made to the table. */
export function useRollTable(): (tableId: string, total?: number) => Promise<void> {
  const send = useSend();
  const { whenSaved } = usePrepActions();
  return async (tableId, total) => {
    await whenSaved();
    const result = await send({ type: 'randomTable.roll', tableId, total });
    const drawn = result.ok ? result.entry.events[0]?.drawn : undefined;
    if (result.ok && drawn) latestDraw.set({ revision: result.entry.revision, drawn });
  };
}
