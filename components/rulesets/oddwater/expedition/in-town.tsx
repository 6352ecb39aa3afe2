'use client';

import { Users } from 'lucide-react';
import Link from 'next/link';
import type { ReactElement } from 'react';
import { buttonLook } from '@/components/ui/button';
import { Chip } from '@/components/ui/chip';
import { EmptyState } from '@/components/ui/empty-state';
import { Page } from '@/components/ui/page';
import { useCampaign } from '@/lib/client/use-campaign';
import { useTable } from '@/lib/client/use-table';
import type { Book } from '@/lib/rulesets/oddwater/atlas/book';
import { companyOf } from '@/lib/rulesets/oddwater/company';
import { whyNobodyCanGo } from '@/lib/rulesets/oddwater/expedition/readiness';
import { BookShelf } from '../atlas/book-shelf';
import { FinishedRun, UnfinishedRun } from './homecoming';
import { homecomingOf } from './homecoming-words';

function NobodyToGo({ hasFallen }: { hasFallen: boolean }): ReactElement {
  const { home } = useCampaign();
  const [path, words] = hasFallen
    ? ['/town?at=temple', 'To the Temple']
    : ['/party', 'Gather the Company'];
  return (
    <EmptyState
      icon={Users}
      title="Nobody can set out yet"
      action={
        <Link href={home + path} className={buttonLook('go')}>
          {words}
        </Link>
      }
    >
      {hasFallen
        ? 'No active hero is alive. The Temple raises the fallen.'
        : 'An expedition takes a living, active hero. The Party page has ready-made ones, or you can write your own.'}
    </EmptyState>
  );
}

/** The books, led by whatever the last expedition has left to do or to tell. */
export function InTown({ books }: { books: readonly Book[] }): ReactElement {
  const table = useTable();
  const { isLodged, isRested } = companyOf(table);
  const last = homecomingOf(table, books);
  const unfinished = last?.run.isFinished === false ? last : undefined;
  const isStuck = whyNobodyCanGo(table) !== null;
  const hasFallen = table.state.party.heroes.some(({ fallen }) => fallen);
  const tools = (
    <>
      {(isLodged || isRested) && <Chip tone="green">Rested, for the next run</Chip>}
      <Chip>The Company is in Town</Chip>
    </>
  );
  return (
    <Page title="Expedition" tools={tools}>
      <div className="grid grid-cols-1 gap-5">
        {isStuck && !(unfinished && hasFallen) && <NobodyToGo hasFallen={hasFallen} />}
        {unfinished && <UnfinishedRun {...unfinished} />}
        {last && !unfinished && <FinishedRun books={books} {...last} />}
        <BookShelf suggests={!isStuck && !unfinished} />
      </div>
    </Page>
  );
}
