'use client';

import Link from 'next/link';
import { useRouter } from 'next/navigation';
import { useState, type ReactElement } from 'react';
import { Button, buttonLook } from '@/components/ui/button';
import { usePrepActions } from '@/lib/client/prep';
import { useCampaign } from '@/lib/client/use-campaign';
import { useSend, useTable } from '@/lib/client/use-table';
import type { GameSession } from '@/lib/prep/records/session';

/** Starts the night, ends it, and afterwards leads to its wrap-up. */
export function SessionButton({ session }: { session: GameSession }): ReactElement {
  const { home } = useCampaign();
  const { nights } = useTable().state;
  const { whenSaved } = usePrepActions();
  const send = useSend();
  const router = useRouter();
  const [isBusy, setBusy] = useState(false);
  const sessionId = session.id;
  const wrapUp = `${home}/sessions/${sessionId}/wrap-up`;
  const isUnderWay = nights.sessionId === sessionId;

  async function press(clicks: number): Promise<void> {
    // The second half of a double click would end the night that the first half began.
    if (isBusy || clicks > 1) return;
    setBusy(true);
    await whenSaved();
    const { ok } = await send({ type: isUnderWay ? 'session.end' : 'session.start', sessionId });
    setBusy(false);
    if (ok && isUnderWay) router.push(wrapUp);
  }

  if (nights.played.some((night) => night.sessionId === sessionId && night.endedAt !== null)) {
    return (
      <Link href={wrapUp} className={buttonLook()}>
        Wrap-up
      </Link>
    );
  }
  return (
    <Button onClick={(event) => press(event.detail)}>
      {isUnderWay ? 'End session' : 'Start session'}
    </Button>
  );
}
