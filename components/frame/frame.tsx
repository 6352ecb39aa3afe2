'use client';

import dynamic from 'next/dynamic';
import Link from 'next/link';
import type { ReactElement, ReactNode } from 'react';
import { Drawer } from '@/components/drawer/drawer';
import { DrawerButtons } from '@/components/drawer/drawer-buttons';
import { FactAlerts } from '@/components/drawer/facts/fact-alerts';
import { QuestionDialog } from '@/components/prep/canon/question-dialog';
import { NewcomerCorner } from '@/components/prep/npcs/improvise/newcomer-corner';
import { OpenHistory } from '@/components/prep/history/open-history';
import { CardContext } from '@/components/prep/page/card-context';
import { PANELS } from '@/components/rulesets/registry';
import { PanelsContext } from '@/components/rulesets/use-panels';
import { Loading } from '@/components/ui/page';
import { useStore } from '@/lib/client/store';
import { useCampaign } from '@/lib/client/use-campaign';
import { useLiveCampaign } from '@/lib/client/use-live-campaign';
import type { PrepRecord } from '@/lib/prep/records';
import { CommandBar } from './command-bar';
import { Disputes } from './disputes';
import { Notices } from './notices';
import { OfflineBanner } from './offline-banner';
import { PromptBar } from './prompt-bar';
import { Rail } from './rail';
import { RollCard } from './roll-card';
import { SaveState } from './save-state';
import { UndoButtons } from './undo-buttons';

const RecordCard = dynamic(
  async () => (await import('@/components/prep/page/record-card')).RecordCard,
  { loading: () => '…' },
);

const cardOf = (record: PrepRecord): ReactElement => <RecordCard record={record} />;

function Trouble({ problem }: { problem: string }): ReactElement {
  return (
    <p role="alert" className="bg-red/12 text-red px-7 py-2">
      {problem}{' '}
      <Link href="/" className="underline">
        Back to the start
      </Link>
    </p>
  );
}

/** What stands round every page of a campaign. */
export function Frame({ children }: { children: ReactNode }): ReactElement {
  const { name, ruleSet, queue } = useCampaign();
  const { problem } = useLiveCampaign();
  if (!useStore(queue.copy)) {
    return <main>{problem ? <Trouble problem={problem} /> : <Loading what={name} />}</main>;
  }

  return (
    <PanelsContext value={PANELS[ruleSet]}>
      <CardContext value={cardOf}>
        <div className="flex h-dvh print:block print:h-auto">
          <Rail />
          <div className="flex min-w-0 flex-1 flex-col print:block">
            {problem && <Trouble problem={problem} />}
            <OfflineBanner />
            <Disputes />
            <QuestionDialog />
            <OpenHistory />
            <div className="relative flex min-h-0 flex-1 print:block">
              <main className="relative min-w-0 flex-1 overflow-y-auto print:overflow-visible">
                {children}
              </main>
              <Drawer />
            </div>
            <footer className="relative print:hidden">
              <div className="pointer-events-none absolute right-5 bottom-full z-30 mb-16 grid w-[360px] max-w-[80%] gap-2 *:pointer-events-auto">
                <Notices />
                <RollCard />
                <NewcomerCorner />
              </div>
              <FactAlerts />
              <PromptBar />
              <div className="flex h-12 items-center gap-2 border-t px-5 max-lg:gap-1 max-lg:px-3 max-lg:[&_kbd]:hidden">
                <CommandBar />
                <DrawerButtons />
                <UndoButtons />
                <SaveState />
              </div>
            </footer>
          </div>
        </div>
      </CardContext>
    </PanelsContext>
  );
}
