'use client';

import { RefreshCw, ScrollText } from 'lucide-react';
import Link from 'next/link';
import type { ReactElement } from 'react';
import { sessionTitle } from '@/components/ledger/book/use-session-names';
import { Button, buttonLook } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { Loading, Page } from '@/components/ui/page';
import { useAnyRecord, usePrepActions } from '@/lib/client/prep';
import { useCampaign } from '@/lib/client/use-campaign';
import { blankRecap } from '@/lib/prep/recap/edit-recap';
import { recapIdOf, type Recap } from '@/lib/prep/records/recap';
import { WrittenText } from '../editor/written-text';
import { HistoryButton } from '../history/history-button';
import { usePage } from '../page/page-context';
import { PrintButton } from '../page/print-button';
import { SessionPage } from '../page/session-page';
import { NightNotes } from './night-notes';
import { Publishing } from './publishing';
import { SupersededLines } from './superseded-lines';
import { useDrafting, useFreshDraft } from './use-drafting';

function NoRecapYet({ sessionId }: { sessionId: string }): ReactElement {
  const { home } = useCampaign();
  const { save } = usePrepActions();
  const { draft } = useDrafting(sessionId);
  const isUnplayed = useFreshDraft(sessionId) === '';
  const actions = (
    <>
      {isUnplayed ? (
        <Link href={`${home}/sessions/${sessionId}/wrap-up`} className={buttonLook()}>
          It was played on paper
        </Link>
      ) : (
        <Button tone="go" onClick={draft}>
          Draft the recap
        </Button>
      )}
      <Button onClick={() => save(blankRecap(sessionId), 'starting the recap')}>
        Write it myself
      </Button>
    </>
  );
  return (
    <EmptyState
      icon={ScrollText}
      title={isUnplayed ? 'Nothing has happened yet' : 'The night can write its own recap'}
      action={actions}
    >
      The draft tells who came, the scenes and fights, whom they met, what they learned and what
      they earned. It holds nothing that players have not seen.
    </EmptyState>
  );
}

function Draft({ recap }: { recap: Recap }): ReactElement {
  const fresh = useFreshDraft(recap.sessionId);
  const isBehind = recap.drafted !== '' && fresh !== undefined && fresh !== recap.drafted;
  return (
    <section aria-label="The draft" className="relative text-base leading-[1.65] print:text-sm">
      {isBehind && (
        <p className="text-soft border-amber mb-4 border-l-2 pl-3 text-[13px] print:hidden">
          The night has changed since this was drafted. <b className="text-ink">Draft again</b>{' '}
          brings it up to date, and keeps your edits.
        </p>
      )}
      <SupersededLines recap={recap} />
      <WrittenText record={recap} label="The recap" placeholder="What happened that night?" />
    </section>
  );
}

function Tools({ recap }: { recap: Recap }): ReactElement {
  const { draft } = useDrafting(recap.sessionId);
  return (
    <>
      <Button icon={RefreshCw} title="Adds what is new, and keeps your edits" onClick={draft}>
        Draft again
      </Button>
      <HistoryButton recordId={recap.id} />
      <PrintButton />
    </>
  );
}

function NightsRecap(): ReactElement {
  const { session } = usePage().prep;
  const found = useAnyRecord(recapIdOf(session.id));
  if (found === undefined) return <Loading what="the recap" />;
  const recap = found?.kind === 'recap' ? found : undefined;

  const title = (
    <>
      <span className="mr-1.5">Recap</span>{' '}
      <span className="text-soft inline-block font-sans text-sm font-normal">
        {sessionTitle(session)}
      </span>
    </>
  );
  return (
    <Page title={title} tools={recap && <Tools recap={recap} />}>
      <div className="grid grid-cols-1 items-start justify-between gap-x-10 gap-y-6 pb-16 @3xl:grid-cols-[minmax(0,38rem)_minmax(19rem,23rem)] print:block print:pb-0">
        {recap ? <Draft recap={recap} /> : <NoRecapYet sessionId={session.id} />}
        <div className="grid grid-cols-1 gap-5 print:hidden">
          {recap && <Publishing recap={recap} session={session} />}
          <NightNotes sessionId={session.id} recap={recap} />
        </div>
      </div>
    </Page>
  );
}

/** The only home of what happened on one night. */
export function RecapPage({ sessionId }: { sessionId: string }): ReactElement {
  return (
    <SessionPage sessionId={sessionId} which="oneSheet">
      <NightsRecap />
    </SessionPage>
  );
}
