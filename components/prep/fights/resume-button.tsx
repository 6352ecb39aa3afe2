'use client';

import { useRouter } from 'next/navigation';
import type { ReactElement } from 'react';
import { Button, type ButtonTone } from '@/components/ui/button';
import { useCampaign } from '@/lib/client/use-campaign';
import { useSend, useTable } from '@/lib/client/use-table';
import { useTonight } from '@/lib/client/use-tonight';

interface ResumeButtonProps {
  fightId: string;
  tone?: ButtonTone;
}

export function ResumeButton({ fightId, tone }: ResumeButtonProps): ReactElement {
  const { home } = useCampaign();
  const { state } = useTable();
  // Play resumes tonight, even from the sheet of the night when it began.
  const sessionId = useTonight()?.id;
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
