'use client';

import Link from 'next/link';
import { useRouter } from 'next/navigation';
import type { ReactElement } from 'react';
import { useDrafting } from '@/components/prep/recap/use-drafting';
import { Button, buttonLook } from '@/components/ui/button';
import { useAnyRecord } from '@/lib/client/prep';
import { useCampaign } from '@/lib/client/use-campaign';
import { recapIdOf } from '@/lib/prep/records/recap';

/** The last step of a wrap-up. Until the night is over, ending it is the thing to press. */
export function RecapButton(props: { sessionId: string; isOver: boolean }): ReactElement | null {
  const { sessionId, isOver } = props;
  const router = useRouter();
  const recap = useAnyRecord(recapIdOf(sessionId));
  const { isDrafting, draft } = useDrafting(sessionId);
  const path = `${useCampaign().home}/sessions/${sessionId}/recap`;

  async function draftAndOpen(): Promise<void> {
    if (await draft()) router.push(path);
  }

  if (recap === undefined) return null;
  if (recap && !isDrafting) {
    return (
      <Link href={path} className={buttonLook()}>
        Open the recap
      </Link>
    );
  }
  return (
    <Button tone={isOver ? 'go' : 'plain'} onClick={draftAndOpen}>
      Draft the recap
    </Button>
  );
}
