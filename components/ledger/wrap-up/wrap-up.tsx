'use client';

import type { ReactElement } from 'react';
import { usePage } from '@/components/prep/page/page-context';
import { SessionPage } from '@/components/prep/page/session-page';
import { CarryForwardButton } from '@/components/prep/sessions/carry-forward-button';
import { usePanels } from '@/components/rulesets/use-panels';
import { Button } from '@/components/ui/button';
import { Chip } from '@/components/ui/chip';
import { Page } from '@/components/ui/page';
import { useSend, useTable } from '@/lib/client/use-table';
import type { Night } from '@/lib/engine/state/table-state';
import { sessionTitle } from '../book/use-session-names';
import { Fold } from '../fold';
import { dateOf, timeOf } from '../when';
import { Attendance, nightOf } from './attendance';
import { NightFights } from './night-fights';
import { NightLog } from './night-log';
import { NightRewards } from './night-rewards';
import { NightScenes } from './night-scenes';
import { NightEntries, NightTotals } from './night-takings';
import { RecapButton } from './recap-button';

const COLUMN = 'grid grid-cols-1 content-start gap-3.5';

function hoursOf(night: Night | undefined): string {
  if (!night) return 'Not started';
  const { startedAt, endedAt } = night;
  if (startedAt === null) return 'Marked as played';
  if (endedAt === null) return `Under way since ${timeOf(startedAt)}`;
  return `${dateOf(startedAt)} · ${timeOf(startedAt)} to ${timeOf(endedAt)}`;
}

function NightPage(): ReactElement {
  const { prep } = usePage();
  const { state } = useTable();
  const send = useSend();
  const { PartyHaul } = usePanels();
  const sessionId = prep.session.id;
  const night = nightOf(state, sessionId);
  // Starting one night ends another, which a slip on an old wrap-up must not do.
  const canReopen = Boolean(night?.endedAt) && state.nights.sessionId === null;
  // The haul is as it stands today, and so has no place on an older night.
  const isLatest = !night || state.nights.played.at(-1) === night;

  const title = (
    <>
      <span className="mr-1.5">Wrap-up</span>{' '}
      <span className="text-soft inline-block font-sans text-sm font-normal">
        {sessionTitle(prep.session)}
      </span>
    </>
  );
  const tools = (
    <>
      <Chip className="tabular-nums">{hoursOf(night)}</Chip>
      {canReopen && (
        <Button onClick={() => send({ type: 'session.start', sessionId })}>Reopen session</Button>
      )}
      <RecapButton sessionId={sessionId} isOver={Boolean(night?.endedAt)} />
    </>
  );
  return (
    <Page title={title} tools={tools}>
      <div className="-mt-1.5 grid grid-cols-1 gap-x-9 gap-y-3.5 @4xl:grid-cols-[1.05fr_1fr]">
        <div className={COLUMN}>
          <Attendance sessionId={sessionId} />
          <NightScenes prep={prep} />
          <NightFights prep={prep} />
          <NightRewards prep={prep} />
          <CarryForwardButton sessionId={sessionId} />
        </div>
        <div className={COLUMN}>
          {PartyHaul && isLatest && <PartyHaul />}
          <NightTotals sessionId={sessionId} />
          <NightEntries sessionId={sessionId} />
          <Fold title="The night's log">
            <NightLog sessionId={sessionId} />
          </Fold>
        </div>
      </div>
    </Page>
  );
}

/** Where a night is settled, whether it was run in the app or played on paper. */
export function WrapUp({ sessionId }: { sessionId: string }): ReactElement {
  return (
    <SessionPage sessionId={sessionId} which="oneSheet">
      <NightPage />
    </SessionPage>
  );
}
