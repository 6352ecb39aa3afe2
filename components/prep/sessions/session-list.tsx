'use client';

import { CalendarDays, Plus } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useTransition, type ReactElement } from 'react';
import { ImportLink } from '@/components/import/import-link';
import { Button } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { Loading, Page } from '@/components/ui/page';
import { useRecords } from '@/lib/client/prep';
import { useCampaign } from '@/lib/client/use-campaign';
import { useTable } from '@/lib/client/use-table';
import type { Night } from '@/lib/engine/state/table-state';
import { inOrderOfPlay } from '@/lib/prep/session-prep';
import { BinLink } from '../bin/bin-link';
import { SessionRow, type SessionStatus } from './session-row';
import { useSessionActions } from './use-session-actions';

export function SessionList(): ReactElement {
  const { home } = useCampaign();
  const { nights } = useTable().state;
  const records = useRecords('session');
  const { add } = useSessionActions();
  const router = useRouter();
  const [isAdding, startAdding] = useTransition();
  if (!records) return <Loading what="the sessions" />;

  const sessions = inOrderOfPlay(records);
  const nightOf = (id: string): Night | undefined =>
    nights.played.findLast(({ sessionId }) => sessionId === id);
  const next = nights.sessionId ? undefined : sessions.find(({ id }) => !nightOf(id));
  const latestPlayed = sessions.findLast(({ id }) => nightOf(id) && id !== nights.sessionId);

  function statusOf(id: string): SessionStatus {
    if (id === nights.sessionId) return 'playing';
    if (nightOf(id)) return 'played';
    return id === next?.id ? 'next' : 'planned';
  }

  async function addAndOpen(): Promise<void> {
    const id = await add();
    if (id) router.push(`${home}/sessions/${id}`);
  }

  const addButton = (
    <Button tone="go" icon={Plus} disabled={isAdding} onClick={() => startAdding(addAndOpen)}>
      New session
    </Button>
  );
  return (
    <Page
      title="Sessions"
      tools={
        <>
          <ImportLink what="an adventure" />
          <BinLink />
          {sessions.length > 0 && addButton}
        </>
      }
    >
      {sessions.length === 0 && (
        <EmptyState icon={CalendarDays} title="No sessions yet" action={addButton}>
          A session is one night of play: a one-sheet to hold at the table, and a prep read for the
          night before.
        </EmptyState>
      )}
      <ol className="grid grid-cols-1 gap-2">
        {sessions.map((session) => (
          <li key={session.id}>
            <SessionRow
              session={session}
              status={statusOf(session.id)}
              night={nightOf(session.id)}
              isLatestPlayed={session === latestPlayed}
            />
          </li>
        ))}
      </ol>
    </Page>
  );
}
