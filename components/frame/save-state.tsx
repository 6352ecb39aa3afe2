'use client';

import type { ReactElement } from 'react';
import { useUnloadWarning } from '@/components/ui/use-unload-warning';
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
  const { waiting, isOffline } = useStore(useCampaign().queue.status);
  useUnloadWarning(isOffline && waiting > 0);

  return <span className="text-faint w-12 shrink-0 text-right">{WORDS[useSaveState()]}</span>;
}
