'use client';

import { FileQuestion } from 'lucide-react';
import Link from 'next/link';
import type { ReactElement, ReactNode } from 'react';
import { buttonLook } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { Loading, Page } from '@/components/ui/page';
import { useSessionPrep } from '@/lib/client/prep';
import { useCampaign } from '@/lib/client/use-campaign';
import { BinLink } from '../bin/bin-link';
import { PageContext } from './page-context';

interface SessionPageProps {
  sessionId: string;
  which: 'oneSheet' | 'prepRead';
  children: ReactNode;
}

/** Loads one of a session's pages, for the blocks inside it to read and edit. */
export function SessionPage({ sessionId, which, children }: SessionPageProps): ReactElement {
  const { home } = useCampaign();
  const prep = useSessionPrep(sessionId);
  if (prep === undefined) return <Loading what="the session" />;
  if (prep === null) {
    const toSessions = (
      <Link href={`${home}/sessions`} className={buttonLook('go')}>
        See all sessions
      </Link>
    );
    return (
      <Page title="Session not found">
        <EmptyState
          icon={FileQuestion}
          title="This session is not here"
          action={
            <>
              {toSessions}
              <BinLink />
            </>
          }
        >
          If it was deleted, it is in the bin.
        </EmptyState>
      </Page>
    );
  }
  return (
    <PageContext key={sessionId} value={{ prep, page: prep[which] }}>
      {children}
    </PageContext>
  );
}
