'use client';

import { use, useDeferredValue, useEffect, useMemo, useState, type ReactElement } from 'react';
import { Chip } from '@/components/ui/chip';
import { Kbd } from '@/components/ui/kbd';
import { Page } from '@/components/ui/page';
import { counted } from '@/lib/engine/words';
import { arrangeSlots, boxesOf, SLOT_NAMES } from '@/lib/prep/markdown';
import { ArcAnswers } from '../arc/arc-answers';
import { SessionTitle } from '../editing/session-title';
import { LongText } from '../editor/long-text';
import { HistoryButton } from '../history/history-button';
import { PageContext, usePage } from '../page/page-context';
import { PrintButton } from '../page/print-button';
import { SessionPage } from '../page/session-page';
import { ProposalPanel } from '../proposals/proposal-panel';
import { ReadinessChip } from '../readiness/readiness-chip';
import { WritingHints } from '../readiness/writing-hints';
import { Outline } from './outline';
import { readHost } from './read-host';

function Read(): ReactElement {
  const { prep, page } = usePage();
  const host = useMemo(() => readHost(page.id), [page.id]);
  // Every placed record is drawn again after each save. Deferred, that gives way to the next key.
  const unhurried = useDeferredValue(use(PageContext));
  /** Null while the page is being read. */
  const [isInBox, setInBox] = useState<boolean | null>(null);
  const slots = arrangeSlots(page.markdown, SLOT_NAMES['prep-read']).fixed;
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
        <div className="grid w-full max-w-[37rem] min-w-0 grid-cols-1 content-start gap-8 text-base leading-[1.65] print:max-w-none print:text-sm print:leading-normal print:[zoom:0.92]">
          <PageContext value={unhurried}>
            {page.imported.length > 0 && <ProposalPanel />}
            <LongText record={page} host={host} hotkey="e" onCaret={setInBox} />
          </PageContext>
          <ArcAnswers session={prep.session} />
        </div>
        <div className="sticky top-6 hidden max-h-[calc(100dvh-7rem)] w-56 shrink-0 space-y-6 self-start overflow-y-auto @4xl:block print:hidden">
          <Outline slots={slots} />
          {isInBox === null ? (
            <p className="text-faint text-[13px]">
              To write, click the text or press <Kbd>e</Kbd>
            </p>
          ) : (
            <WritingHints isInBox={isInBox} />
          )}
        </div>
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
