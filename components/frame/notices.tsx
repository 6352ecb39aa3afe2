'use client';

import { CircleAlert, CircleCheck, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { IconButton } from '@/components/ui/button';
import { dismissNotice, notices } from '@/lib/client/notices';
import { useStore } from '@/lib/client/store';

export function Notices(): ReactElement {
  return (
    <div role="status" aria-label="Notices" className="grid gap-2">
      {useStore(notices).map(({ id, message, kind }) => (
        <div
          key={id}
          className="floating border-amber/50 flex items-start gap-2.5 py-2 pr-1.5 pl-3.5"
        >
          {kind === 'done' ? (
            <CircleCheck aria-hidden size={16} className="text-green mt-1.5 shrink-0" />
          ) : (
            <CircleAlert aria-hidden size={16} className="text-amber mt-1.5 shrink-0" />
          )}
          <p className="grow py-1 wrap-anywhere">{message}</p>
          <IconButton icon={X} label="Dismiss" onClick={() => dismissNotice(id)} />
        </div>
      ))}
    </div>
  );
}
