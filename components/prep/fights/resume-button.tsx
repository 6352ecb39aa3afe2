'use client';

import { useRouter } from 'next/navigation';
import type { ReactElement } from 'react';
import { Button, type ButtonTone } from '@/components/ui/button';
import { useCampaign } from '@/lib/client/use-campaign';
import { useSend, useTable } from '@/lib/client/use-table';

interface ResumeButtonProps {
  fightId: string;
  /** The night whose page it is pressed on. */
  sessionId: string;
  tone?: ButtonTone;
}

export function ResumeButton({ fightId, sessionId, tone }: ResumeButtonProps): ReactElement {
  const { home } = useCampaign();
  const { state } = useTable();
  const send = useSend();
  const router = useRouter();

  async function resume(): Promise<void> {
    const isOnTheTable =
      state.now.fightId === fightId ||
      (await send({ type: 'fight.resume', fightId, sessionId })).ok;
    if (isOnTheTable) router.push(`${home}/tracker`);
  }

  return (
    <Button tone={tone} onClick={resume}>
      Resume
    </Button>
  );
}
