'use client';

import { Trash2 } from 'lucide-react';
import { useRouter } from 'next/navigation';
import type { ReactElement } from 'react';
import { RoutesThrough } from '@/components/drawer/facts/routes-through';
import { LinkedNotes } from '@/components/drawer/notes/linked-notes';
import { IconButton } from '@/components/ui/button';
import { Loading, Page } from '@/components/ui/page';
import { useAnyRecord, usePrepActions } from '@/lib/client/prep';
import { useCampaign } from '@/lib/client/use-campaign';
import { changed } from '@/lib/prep/change';
import type { CanonPage } from '@/lib/prep/records/canon';
import { NotFound } from '../bin/not-found';
import { RecordTitle } from '../editing/session-title';
import { WrittenText } from '../editor/written-text';
import { HistoryButton } from '../history/history-button';
import { Backlinks } from '../links/backlinks';
import { PrintButton } from '../page/print-button';
import { Questions } from './questions';
import { TopicSelect } from './topic-select';
import { useCanonActions } from './use-canon-actions';

function Tools({ page }: { page: CanonPage }): ReactElement {
  const { home } = useCampaign();
  const router = useRouter();
  const { edit } = usePrepActions();
  const { remove } = useCanonActions();
  return (
    <>
      <TopicSelect
        topic={page.topic}
        className="min-h-7! py-0.5! text-[13px] print:hidden"
        onChange={(topic) => edit(`moving ${page.name}`, [changed(page, { topic })])}
      />
      <HistoryButton recordId={page.id} />
      <PrintButton />
      <IconButton
        icon={Trash2}
        label={`Delete ${page.name}`}
        onClick={() => remove(page) && router.push(`${home}/canon`)}
      />
    </>
  );
}

export function CanonView({ canonId }: { canonId: string }): ReactElement {
  const page = useAnyRecord(canonId);
  if (page === undefined) return <Loading what="the page" />;
  if (page?.kind !== 'canon')
    return <NotFound noun="canon page" instead={{ path: '/canon', label: 'See all canon' }} />;

  return (
    <Page
      key={page.id}
      title={<RecordTitle record={page} noun="page" />}
      tools={<Tools page={page} />}
    >
      <div className="grid grid-cols-1 items-start gap-x-16 gap-y-8 pb-16 @3xl:grid-cols-[minmax(0,37rem)_minmax(15rem,20rem)] print:block print:pb-0">
        <div className="text-base leading-[1.65] print:mb-6 print:text-sm">
          <WrittenText
            record={page}
            label="The page"
            placeholder="Write what is true of it, whichever night it comes up on."
          />
        </div>
        <div className="grid grid-cols-1 gap-6">
          <Questions page={page} />
          <RoutesThrough viaId={page.id} />
          <LinkedNotes recordId={page.id} />
          <Backlinks recordId={page.id} />
        </div>
      </div>
    </Page>
  );
}
