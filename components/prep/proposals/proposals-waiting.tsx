'use client';

import Link from 'next/link';
import { useMemo, type ReactElement } from 'react';
import { buttonLook } from '@/components/ui/button';
import { useCampaign } from '@/lib/client/use-campaign';
import { counted } from '@/lib/engine/words';
import { proposalsOf } from '@/lib/prep/adventure/proposals';
import { usePage } from '../page/page-context';
import { useReader } from './use-reader';

/** Tells a GM who comes to the one-sheet first why its scenes and fights are missing. */
export function ProposalsWaiting(): ReactElement | null {
  const { prep } = usePage();
  const { home } = useCampaign();
  const reader = useReader();
  const count = useMemo(() => (reader ? proposalsOf(prep, reader).length : 0), [prep, reader]);
  if (count === 0) return null;
  return (
    <p className="card mb-5 flex items-center justify-between gap-3 text-sm print:hidden">
      The prep read has {counted(count, 'proposal')} for this sheet, from its imported text.
      <Link href={`${home}/sessions/${prep.session.id}/prep-read`} className={buttonLook()}>
        See the proposals
      </Link>
    </p>
  );
}
