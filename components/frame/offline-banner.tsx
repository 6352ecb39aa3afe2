'use client';

import { CloudOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSaveState } from './save-state';

export function OfflineBanner(): ReactElement | null {
  if (useSaveState() !== 'offline') return null;
  return (
    <p
      role="status"
      className="bg-amber/10 text-amber flex items-center gap-2 px-7 py-1.5 text-[13px] print:hidden"
    >
      <CloudOff aria-hidden size={14} />
      Tablewright cannot be reached. Keep this tab open: what you do is sent when it is back.
    </p>
  );
}
