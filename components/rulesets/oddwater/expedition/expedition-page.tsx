'use client';

import { BookX } from 'lucide-react';
import Link from 'next/link';
import type { ReactElement } from 'react';
import { buttonLook } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { Loading, Page } from '@/components/ui/page';
import { useCampaign } from '@/lib/client/use-campaign';
import { useTable } from '@/lib/client/use-table';
import { runUnderWay } from '@/lib/rulesets/oddwater/company';
import type { Run } from '@/lib/rulesets/oddwater/expedition/run';
import { editorAt } from '../addresses';
import { useAtlas, useOutlook } from '../use-atlas';
import { InTown } from './in-town';
import { Journey } from './journey';
import { ReturnButton } from './journey-head';

function BookGone({ run, isEmptied }: { run: Run; isEmptied: boolean }): ReactElement {
  const { home } = useCampaign();
  const [path, words] = isEmptied
    ? [editorAt(run.id), 'Edit the book']
    : ['/bin', 'Look in the bin'];
  return (
    <Page title="Expedition">
      <EmptyState
        icon={BookX}
        title={`${run.name} ${isEmptied ? 'has no location left' : 'is no longer in the atlas'}`}
        action={
          <>
            <Link href={home + path} className={buttonLook()}>
              {words}
            </Link>
            <ReturnButton isNext />
          </>
        }
      >
        The Company was out in it. Its run and all that it earned are kept, and play goes on if the
        book is put back.
      </EmptyState>
    </Page>
  );
}

export function ExpeditionPage(): ReactElement {
  const [books, outlook, run] = [useAtlas(), useOutlook(), runUnderWay(useTable())];
  if (!books || outlook === undefined) return <Loading what="the expedition" />;
  if (outlook) return <Journey key={outlook.run.occurrence} outlook={outlook} />;
  if (run) return <BookGone run={run} isEmptied={books.some(({ id }) => id === run.id)} />;
  return <InTown books={books} />;
}
