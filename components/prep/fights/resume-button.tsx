'use client';

import { useRouter } from 'next/navigation';
import type { ReactElement } from 'react';
import { Button, type ButtonTone } from '@/components/ui/button';
import { useCampaign } from '@/lib/client/use-campaign';
import { useSend, useTable } from '@/lib/client/use-table';
import { useTonight } from '@/lib/client/use-tonight';

/** Puts an open fight on the table, and goes to the tracker. */
export function useResume(): (fightId: string) => Promise<void> {
  const { home } = useCampaign();
  const { state } = useTable();
  // Play resumes tonight, even from the sheet of the night when it began.
  const sessionId = useTonight()?.id;
  const send = useSend();
  const router = useRouter();

  return async (fightId) => {
    const isOnTheTable =
      state.now.fightId === fightId ||
      (await send({ type: 'fight.resume', fightId, sessionId })).ok;
    if (isOnTheTable) router.push(`${home}/tracker`);
  };
}

interface ResumeButtonProps {
  fightId: string;
  tone?: ButtonTone;
}

export function ResumeButton({ fightId, tone }: ResumeButtonProps): ReactElement {
  const resume = useResume();
  return (
    <Button tone={tone} onClick={() => void resume(fightId)}>
      Resume
    </Button>
  );
}
