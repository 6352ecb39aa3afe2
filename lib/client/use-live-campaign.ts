import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useState } from 'react';
import type { GmNotice } from '@/lib/formats/table-update';
import { campaignKey } from './campaign-provider';
import { listen } from './live-stream';
import { usePrepSync } from './prep';
import { useCampaign } from './use-campaign';
import { savesKey } from './use-saves';

/** Opens the table, and keeps this tab abreast of what the GM does in any other. */
export function useLiveCampaign(): { problem: string | null } {
  const { id, api, queue } = useCampaign();
  const client = useQueryClient();
  const syncPrep = usePrepSync();
  const [problem, setProblem] = useState<string | null>(null);

  const refresh = useEffectEvent((revision?: number) => {
    queue.refresh(revision).then(
      () => setProblem(null),
      (error: Error) => setProblem(error.message),
    );
  });

  const refreshSaves = (): void => void client.invalidateQueries({ queryKey: savesKey(id) });

  const onNotice = useEffectEvent((notice: GmNotice) => {
    if (notice.type === 'table') return refresh(notice.revision);
    if (notice.type === 'prep') return syncPrep(notice.prepRevision);
    if (notice.type === 'saves') return refreshSaves();
    refresh();
    if (notice.type === 'hello') {
      refreshSaves();
      syncPrep(notice.prepRevision);
      // Whatever failed to load while the server was away.
      void client.refetchQueries({ predicate: ({ state }) => state.status === 'error' });
    }
    if (notice.type !== 'screen') void client.invalidateQueries({ queryKey: campaignKey(id) });
  });

  useEffect(() => {
    refresh();
    return listen<GmNotice>(`${api}/stream`, {
      onMessage: (notice) => onNotice(notice),
      // Asking is what finds out whether the server is away or the login has run out.
      onStatus: (status) => status !== 'live' && refresh(),
    });
  }, [api]);

  return { problem };
}
