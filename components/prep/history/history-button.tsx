'use client';

import { History } from 'lucide-react';
import type { ReactElement } from 'react';
import { IconButton } from '@/components/ui/button';
import { historyShown } from './show-history';

interface HistoryButtonProps {
  recordId: string;
  /** Its name, where the page is about something else. */
  of?: string;
}

export function HistoryButton({ recordId, of }: HistoryButtonProps): ReactElement {
  return (
    <IconButton
      icon={History}
      label={of ? `Earlier versions of ${of}` : 'Earlier versions'}
      className="print:hidden"
      onClick={() => historyShown.set(recordId)}
    />
  );
}
