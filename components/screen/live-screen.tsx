'use client';

import clsx from 'clsx';
import { WifiOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { useScreenView, type StreamStatus } from '@/lib/client/use-screen-view';
import type { Snapshot } from '@/lib/screen/public-view';
import { FullScreenButton, toggleFullScreen } from './full-screen';
import { LinkEnded } from './link-ended';
import { RecapsLink } from './recaps-link';
import { ScreenView } from './screen-view';
import { useIdle } from './use-idle';

const TROUBLES: Partial<Record<StreamStatus, string>> = {
  offline: 'Out of touch. Trying again…',
  full: 'Out of touch: too many screens are open.',
};

interface LiveScreenProps {
  token: string;
  first: Snapshot;
}

/** The whole of a player's page. */
export function LiveScreen({ token, first }: LiveScreenProps): ReactElement {
  const base = `/api/screen/${token}`;
  const { view, status } = useScreenView(`${base}/stream`, first);
  const isIdle = useIdle();
  if (status === 'refused') return <LinkEnded />;

  return (
    <main
      onDoubleClick={toggleFullScreen}
      className={clsx('fixed inset-0 text-[max(14px,1.3vw)] select-none', isIdle && 'cursor-none')}
    >
      <ScreenView view={view} api={base} />
      <div role="status" className="absolute inset-x-0 top-[0.6em] flex justify-center">
        {TROUBLES[status] && (
          <p className="bg-raised border-amber/50 flex items-center gap-[0.5em] rounded-full border px-[1em] py-[0.35em]">
            <WifiOff aria-hidden className="text-amber size-[1.1em]" />
            {TROUBLES[status]}
          </p>
        )}
      </div>
      <div className="absolute top-[0.4em] right-[0.4em] flex gap-[0.3em]">
        <FullScreenButton isIdle={isIdle} />
        {view.hasRecaps && <RecapsLink token={token} isIdle={isIdle} />}
      </div>
    </main>
  );
}
