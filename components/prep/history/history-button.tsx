'use client';

import { History } from 'lucide-react';
import type { ReactElement } from 'react';
import { IconButton } from '@/components/ui/button';
import { historyShown } from './show-history';

export function HistoryButton({ recordId }: { recordId: string }): ReactElement {
  return (
    <IconButton
      icon={History}
      label="Earlier versions"
      className="print:hidden"
      onClick={() => historyShown.set(recordId)}
    />
  );
}
