'use client';

import { useEffect, type ReactElement } from 'react';
import { usePrepSaveState } from '@/lib/client/prep';
import { useStore } from '@/lib/client/store';
import { useCampaign } from '@/lib/client/use-campaign';

const WORDS = { saved: 'Saved', saving: 'Saving', offline: 'Offline' };

export function useSaveState(): keyof typeof WORDS {
  const prep = usePrepSaveState();
  const { waiting, isOffline } = useStore(useCampaign().queue.status);
  if (isOffline || prep === 'offline') return 'offline';
  return waiting > 0 ? 'saving' : prep;
}

export function SaveState(): ReactElement {
  const { queue } = useCampaign();

  useEffect(() => {
    function warnOfUnsent(event: BeforeUnloadEvent): void {
      const { waiting, isOffline } = queue.status.get();
      if (isOffline && waiting > 0) event.preventDefault();
    }
    window.addEventListener('beforeunload', warnOfUnsent);
    return () => window.removeEventListener('beforeunload', warnOfUnsent);
  }, [queue]);

  return <span className="text-faint w-12 shrink-0 text-right">{WORDS[useSaveState()]}</span>;
}
