'use client';

import type { ReactElement } from 'react';
import { SessionButton } from '@/components/ledger/session-button';
import { onDemand } from '@/components/ui/on-demand';
import { Page } from '@/components/ui/page';
import { arrangeSlots, SHEET_SLOTS, SLOT_NAMES } from '@/lib/prep/markdown';
import { SessionTitle } from '../editing/session-title';
import { PrepFromBookButton } from '../excerpts/prep-from-book-button';
import { HistoryButton } from '../history/history-button';
import { usePage } from '../page/page-context';
import { PrintButton } from '../page/print-button';
import { SessionPage } from '../page/session-page';
import { ReadinessChip } from '../readiness/readiness-chip';
import { LastTime } from './last-time';
import { PartyChip } from './party-chip';
import { SheetSlot } from './sheet-slot';
import { useSlotGuides } from './slot-guides';

const ProposalsWaiting = onDemand(
  async () => (await import('../proposals/proposals-waiting')).ProposalsWaiting,
);

const COLUMN = 'grid grid-cols-1 content-start gap-[18px] print:gap-3';

function Sheet(): ReactElement {
  const { prep, page } = usePage();
  const guides = useSlotGuides();
  const { fixed, others } = arrangeSlots(page.markdown, SLOT_NAMES['one-sheet']);
  const slots = fixed.map((slot) => (
    <SheetSlot key={slot.name} slot={slot} guide={guides[slot.name]} />
  ));
  const fold = fixed.findIndex(({ name }) => name === SHEET_SLOTS.monsters);
  const tools = (
    <>
      <ReadinessChip sessionId={prep.session.id} />
      <PartyChip />
      <HistoryButton recordId={page.id} />
      <PrepFromBookButton sessionId={prep.session.id} />
      <PrintButton />
      <SessionButton session={prep.session} />
    </>
  );
  return (
    <Page title={<SessionTitle session={prep.session} />} tools={tools}>
      {prep.prepRead.imported.length > 0 && <ProposalsWaiting />}
      <LastTime sessionId={prep.session.id} />
      <div className="-mt-0.5 grid grid-cols-1 gap-x-13 gap-y-[18px] @4xl:grid-cols-[1fr_1.05fr] print:grid-cols-[1fr_1.15fr] print:gap-x-6 print:[zoom:0.85]">
        <div className={COLUMN}>
          {slots.slice(0, fold)}
          {others.map((slot, index) => (
            <SheetSlot key={index} slot={slot} />
          ))}
        </div>
        <div className={COLUMN}>{slots.slice(fold)}</div>
      </div>
    </Page>
  );
}

/** The page held at the table. It folds to one column in a narrow pane. */
export function OneSheet({ sessionId }: { sessionId: string }): ReactElement {
  return (
    <SessionPage sessionId={sessionId} which="oneSheet">
      <Sheet />
    </SessionPage>
  );
}
