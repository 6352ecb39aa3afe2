'use client';

import type { ReactElement } from 'react';
import { onDemand } from '@/components/ui/on-demand';
import { useStore } from '@/lib/client/store';
import { historyShown } from './show-history';

const HistoryDialog = onDemand(async () => (await import('./history-dialog')).HistoryDialog);

/** Stands in the frame, so that any menu can open a record's history. */
export function OpenHistory(): ReactElement | null {
  const recordId = useStore(historyShown);
  if (!recordId) return null;
  return (
    <HistoryDialog key={recordId} recordId={recordId} onClose={() => historyShown.set(null)} />
  );
}
