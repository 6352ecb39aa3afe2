'use client';

import { CloudOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { usePrepView } from '@/lib/client/prep/use-prep-store';
import { useStore } from '@/lib/client/store';
import { useCampaign } from '@/lib/client/use-campaign';
import { useSaveState } from './save-state';

export function OfflineBanner(): ReactElement | null {
  const prepTrouble = usePrepView((view) => view.trouble);
  const trouble = useStore(useCampaign().queue.status).trouble ?? prepTrouble;
  if (useSaveState() !== 'offline') return null;
  return (
    <p
      role="status"
      className="bg-amber/10 text-amber flex items-center gap-2 px-7 py-1.5 text-[13px] print:hidden"
    >
      <CloudOff aria-hidden size={14} />
      {trouble
        ? `${trouble} Keep this tab open: what you do is sent again until it is saved.`
        : 'Tablewright cannot be reached. Keep this tab open: what you do is sent when it is back.'}
    </p>
  );
}
