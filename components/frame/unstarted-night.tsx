'use client';

import { Play } from 'lucide-react';
import { usePathname } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { useCampaign } from '@/lib/client/use-campaign';
import { useTabMemory } from '@/lib/client/use-tab-memory';
import { useSend, useTable } from '@/lib/client/use-table';
import { useTonight } from '@/lib/client/use-tonight';
import { isActOfPlay } from '@/lib/engine/night/is-act-of-play';

/** Once play has plainly begun, this offers to start the session that the GM forgot to. */
export function UnstartedNight(): ReactNode {
  const { state } = useTable();
  const send = useSend();
  const tonight = useTonight();
  // The wrap-up ticks off a night that was played on paper.
  const isWrappingUp = usePathname().endsWith('/wrap-up');
  const [declined = [], setDeclined] = useTabMemory(`unstarted.${useCampaign().id}`);
  const [seen, setSeen] = useState(state);
  const [playedId, setPlayedId] = useState<string>();
  if (seen !== state) {
    setSeen(state);
    if (!isWrappingUp && isActOfPlay(seen, state)) setPlayedId(tonight?.id);
  }

  if (!tonight || tonight.id !== playedId || declined.includes(tonight.id) || isWrappingUp) {
    return null;
  }
  if (state.nights.played.some(({ sessionId }) => sessionId === tonight.id)) return null;
  return (
    <section
      aria-label="Not started"
      className="bg-panel flex items-center gap-2.5 border-t px-5 py-1.5"
    >
      <Play aria-hidden size={16} className="text-amber shrink-0" />
      <p className="text-soft min-w-0 grow text-[13px]">
        Session {tonight.number} has not been started. Starting it notes who came, and makes a save
        to go back to.
      </p>
      <Button onClick={() => send({ type: 'session.start', sessionId: tonight.id })}>
        Start it now
      </Button>
      <Button tone="quiet" onClick={() => setDeclined([tonight.id])}>
        Not yet
      </Button>
    </section>
  );
}
