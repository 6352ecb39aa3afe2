'use client';

import { useRouter } from 'next/navigation';
import { useEffect, type ReactElement } from 'react';
import { usePanels } from '@/components/rulesets/use-panels';
import { Loading, Page } from '@/components/ui/page';
import { useAnyRecord, useBacklinks } from '@/lib/client/prep';
import { reveal } from '@/lib/client/reveal';
import { useCampaign } from '@/lib/client/use-campaign';
import { useTonight } from '@/lib/client/use-tonight';
import { pageShowing, placeShowing } from '@/lib/prep/page-showing';
import { pathTo } from '@/lib/prep/path-to';
import { KIND_NAMES } from '@/lib/prep/record-words';
import { NotFound } from '../bin/not-found';
import { HistoryButton } from '../history/history-button';
import { RecordCard } from '../page/record-card';
import { Backlinks } from './backlinks';
import { PlaceTonight } from './place-tonight';
import { useTitle } from './use-title';

/** Any record's address. It leads on to where the record is read, or else shows its card. */
export function RecordPage({ recordId }: { recordId: string }): ReactElement {
  const { home, api } = useCampaign();
  const { books } = usePanels();
  const router = useRouter();
  const record = useAnyRecord(recordId);
  const title = useTitle(record);
  const linking = useBacklinks(recordId);
  const tonight = useTonight();
  const isLoaded = record && linking && tonight !== undefined;
  const isBook = record?.kind === 'book' || books?.shipped.some(({ id }) => id === recordId);
  const ownPath = isBook && books ? books.addressOf(recordId) : record && pathTo(record);
  const hasOwnPage = Boolean(ownPath && !ownPath.startsWith('/records/'));
  const shownOn =
    isLoaded && (pageShowing(record, linking, tonight?.id) ?? placeShowing(record, linking));
  const path = hasOwnPage ? ownPath : shownOn && pathTo(shownOn);
  const onward = path ? home + path : null;

  useEffect(() => {
    if (!onward) return;
    router.replace(onward);
    if (!hasOwnPage) reveal(onward, title);
  }, [router, onward, hasOwnPage, title]);

  if (record === null && !onward) return <NotFound noun="record" />;
  if (!isLoaded || onward) return <Loading what={title || 'it'} />;
  const tools = (
    <>
      <HistoryButton recordId={record.id} />
      {tonight && <PlaceTonight record={record} sessionId={tonight.id} />}
    </>
  );
  return (
    <Page title={KIND_NAMES[record.kind]} tools={tools}>
      <div className="grid max-w-2xl grid-cols-1 gap-5">
        <div className="card">
          <RecordCard record={record} />
        </div>
        {record.kind === 'image' && (
          <img src={`${api}/images/${record.id}`} alt={title} className="rounded-lg" />
        )}
        <Backlinks recordId={record.id} />
      </div>
    </Page>
  );
}
