'use client';

import type { ReactElement, ReactNode } from 'react';
import { Loading } from '@/components/ui/page';
import { useSessionPrep } from '@/lib/client/prep';
import { NotFound } from '../bin/not-found';
import { PageContext } from './page-context';

interface SessionPageProps {
  sessionId: string;
  which: 'oneSheet' | 'prepRead';
  children: ReactNode;
}

/** Loads one of a session's pages, for the blocks inside it to read and edit. */
export function SessionPage({ sessionId, which, children }: SessionPageProps): ReactElement {
  const prep = useSessionPrep(sessionId);
  if (prep === undefined) return <Loading what="the session" />;
  if (prep === null)
    return <NotFound noun="session" instead={{ path: '/sessions', label: 'See all sessions' }} />;
  return (
    <PageContext key={sessionId} value={{ prep, page: prep[which] }}>
      {children}
    </PageContext>
  );
}
