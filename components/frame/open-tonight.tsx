'use client';

import { useRouter } from 'next/navigation';
import { useEffect, type ReactElement } from 'react';
import { Loading } from '@/components/ui/page';
import { useCampaign } from '@/lib/client/use-campaign';
import { useTonight } from '@/lib/client/use-tonight';

/** Opening a campaign lands on the next session's one-sheet. */
export function OpenTonight(): ReactElement {
  const { home } = useCampaign();
  const router = useRouter();
  const tonight = useTonight();
  const path = tonight === undefined ? null : `${home}/sessions${tonight ? `/${tonight.id}` : ''}`;

  useEffect(() => {
    if (path) router.replace(path);
  }, [path, router]);

  return <Loading what="tonight's one-sheet" />;
}
