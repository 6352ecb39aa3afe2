'use client';

import { Gift, Handshake, ScrollText } from 'lucide-react';
import Link from 'next/link';
import { useState, type ReactElement } from 'react';
import { openDrawer } from '@/components/drawer/open-drawer';
import { Button, buttonLook } from '@/components/ui/button';
import { useAnyRecord, useRecords } from '@/lib/client/prep';
import { useCampaign } from '@/lib/client/use-campaign';
import { useTable } from '@/lib/client/use-table';
import { useTonight } from '@/lib/client/use-tonight';
import { counted } from '@/lib/engine/words';
import { playedBefore, type LeftReward } from '@/lib/prep/recap/left-over';
import { recapIdOf } from '@/lib/prep/records/recap';
import type { GameSession } from '@/lib/prep/records/session';
import { LeftRewards, useLeftRewards } from '../recap/left-rewards';
import { LooseEnds } from './loose-ends';
import { PausedFights, usePausedFights } from './paused-fights';

/** Only the night that is next, or under way, picks up from those before it. */
function useEarlierNights(sessionId: string): GameSession[] {
  const { nights } = useTable().state;
  const sessions = useRecords('session');
  const isTonight = useTonight()?.id === sessionId;
  const isOver = nights.played.some((night) => night.sessionId === sessionId && night.endedAt);
  return sessions && isTonight && !isOver ? playedBefore(sessions, nights, sessionId) : [];
}

function LastRecap({ session }: { session: GameSession }): ReactElement {
  const { home } = useCampaign();
  const isUnwritten = useAnyRecord(recapIdOf(session.id)) === null;
  return (
    <Link href={`${home}/sessions/${session.id}/recap`} className={buttonLook('quiet')}>
      <ScrollText aria-hidden size={14} />
      {isUnwritten ? 'Write the recap' : 'Recap'} of session {session.number}
    </Link>
  );
}

function OpenThreads(): ReactElement | null {
  const { threadsSettled } = useTable().state.progress;
  const open = useRecords('thread')?.filter(
    ({ id }) => !threadsSettled.some(({ threadId }) => threadId === id),
  );
  if (!open?.length) return null;
  return (
    <Button tone="quiet" icon={Handshake} onClick={() => openDrawer('Threads')}>
      {counted(open.length, 'open thread')}
    </Button>
  );
}

/** The strip above a one-sheet that picks up where the last night ended. */
export function LastTime({ sessionId }: { sessionId: string }): ReactElement | null {
  const earlier = useEarlierNights(sessionId);
  const last = earlier.at(-1);
  const paused = usePausedFights(earlier.map(({ id }) => id));
  const rewards = useLeftRewards(last ? sessionId : null);
  // The list stays as it was opened, so that a reward just granted can show its receipt.
  const [opened, setOpened] = useState<LeftReward[] | null>(null);
  if (!last && paused.length === 0) return null;

  return (
    <section aria-label="Last time" className="card -mt-2 mb-3.5 py-1 pr-1.5 print:hidden">
      <div className="flex flex-wrap items-center gap-x-4 gap-y-1 text-[13px]">
        <h2 className="label">{last ? 'Last time' : 'Waiting'}</h2>
        {paused.length > 0 && <PausedFights fights={paused} />}
        {last && (
          <div className="flex flex-wrap items-center">
            <LastRecap session={last} />
            <OpenThreads />
            <LooseEnds lastId={last.id} />
            {(opened || rewards.length > 0) && (
              <Button
                tone="quiet"
                icon={Gift}
                aria-expanded={opened !== null}
                className="aria-expanded:bg-raised aria-expanded:text-ink"
                onClick={() => setOpened(opened ? null : rewards)}
              >
                {rewards.length > 0
                  ? `${counted(rewards.length, 'reward')} not granted`
                  : 'No reward left'}
              </Button>
            )}
          </div>
        )}
      </div>
      {last && opened && <LeftRewards rewards={opened} />}
    </section>
  );
}
