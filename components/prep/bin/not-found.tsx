'use client';

import { FileQuestion } from 'lucide-react';
import Link from 'next/link';
import type { ReactElement } from 'react';
import { buttonLook } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { Page } from '@/components/ui/page';
import { useCampaign } from '@/lib/client/use-campaign';
import { capitalised } from '@/lib/engine/words';
import { BinLink } from './bin-link';

interface NotFoundProps {
  /** What was looked for: "session". */
  noun: string;
  /** Where to go instead, from the campaign's own address. */
  instead?: { path: string; label: string };
}

const TONIGHT = { path: '', label: 'Open tonight’s one-sheet' };

export function NotFound({ noun, instead = TONIGHT }: NotFoundProps): ReactElement {
  const ways = (
    <>
      <Link href={useCampaign().home + instead.path} className={buttonLook('go')}>
        {instead.label}
      </Link>
      <BinLink />
    </>
  );
  return (
    <Page title={`${capitalised(noun)} not found`}>
      <EmptyState icon={FileQuestion} title={`This ${noun} is not here`} action={ways}>
        Anything that has been deleted waits in the bin.
      </EmptyState>
    </Page>
  );
}
