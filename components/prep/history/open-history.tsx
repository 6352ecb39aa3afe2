'use client';

import dynamic from 'next/dynamic';
import type { ReactElement } from 'react';
import { useStore } from '@/lib/client/store';
import { historyShown } from './show-history';

const HistoryDialog = dynamic(async () => (await import('./history-dialog')).HistoryDialog, {
  ssr: false,
});

/** Stands in the frame, so that any menu can open a record's history. */
export function OpenHistory(): ReactElement | null {
  const recordId = useStore(historyShown);
  if (!recordId) return null;
  return (
    <HistoryDialog key={recordId} recordId={recordId} onClose={() => historyShown.set(null)} />
  );
}
