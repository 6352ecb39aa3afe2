'use client';

import { useEffect, type ReactElement } from 'react';
import { Chip } from '@/components/ui/chip';
import { Page } from '@/components/ui/page';
import { counted } from '@/lib/engine/words';
import { arrangeSlots, boxesOf, SLOT_NAMES } from '@/lib/prep/markdown';
import { ArcAnswers } from '../arc/arc-answers';
import { SessionTitle } from '../editing/session-title';
import { HistoryButton } from '../history/history-button';
import { usePage } from '../page/page-context';
import { PrintButton } from '../page/print-button';
import { SessionPage } from '../page/session-page';
import { ReadinessChip } from '../readiness/readiness-chip';
import { Outline } from './outline';
import { ReadSlot } from './read-slot';

function Read(): ReactElement {
  const { prep, page } = usePage();
  const { fixed, others } = arrangeSlots(page.markdown, SLOT_NAMES['prep-read']);
  const slots = [
    ...others.filter(({ heading }) => !heading),
    ...fixed,
    ...others.filter(({ heading }) => heading),
  ];
  const boxCount = boxesOf(page.markdown).length;

  // The browser looked for the scene in the address before the page had loaded.
  useEffect(
    () => void document.getElementById(window.location.hash.slice(1))?.scrollIntoView(),
    [],
  );

  const tools = (
    <>
      <Chip>Prep read{boxCount > 0 && ` · ${counted(boxCount, 'read-aloud')}`}</Chip>
      <ReadinessChip sessionId={prep.session.id} />
      <HistoryButton recordId={page.id} />
      <PrintButton />
    </>
  );
  return (
    <Page title={<SessionTitle session={prep.session} />} tools={tools}>
      <div className="flex gap-x-20 pb-16 print:block print:pb-0">
        <div className="grid w-full max-w-[37rem] min-w-0 grid-cols-1 gap-6 text-base leading-[1.65] print:max-w-none print:text-sm">
          {slots.map((slot, index) => (
            <ReadSlot key={`${index} ${slot.name}`} slot={slot} />
          ))}
          <ArcAnswers session={prep.session} />
        </div>
        <Outline slots={slots} />
      </div>
    </Page>
  );
}

/** The long page, for the night before. */
export function PrepRead({ sessionId }: { sessionId: string }): ReactElement {
  return (
    <SessionPage sessionId={sessionId} which="prepRead">
      <Read />
    </SessionPage>
  );
}
