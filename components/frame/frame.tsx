'use client';

import type { ReactElement, ReactNode } from 'react';
import { Drawer } from '@/components/drawer/drawer';
import { DrawerButtons } from '@/components/drawer/drawer-buttons';
import { FactAlerts } from '@/components/drawer/facts/fact-alerts';
import { TipBar } from '@/components/help/tip-bar';
import { ClockButton } from '@/components/places/clock/clock-button';
import { QuestionDialog } from '@/components/prep/canon/question-dialog';
import { NewcomerCorner } from '@/components/prep/npcs/improvise/newcomer-corner';
import { OpenHistory } from '@/components/prep/history/open-history';
import { CardContext } from '@/components/prep/page/card-context';
import { Remote } from '@/components/remote/remote';
import { SavesButton } from '@/components/saves/saves-button';
import { onDemand } from '@/components/ui/on-demand';
import { Loading } from '@/components/ui/page';
import { useStorePart } from '@/lib/client/store';
import { useCampaign } from '@/lib/client/use-campaign';
import { useLiveCampaign } from '@/lib/client/use-live-campaign';
import type { PrepRecord } from '@/lib/prep/records';
import { Disputes } from './disputes';
import { Footer } from './footer';
import { OfflineBanner } from './offline-banner';
import { Rail } from './rail';
import { SaveState } from './save-state';
import { Trouble } from './trouble';
import { UnstartedNight } from './unstarted-night';

const RecordCard = onDemand(
  async () => (await import('@/components/prep/page/record-card')).RecordCard,
  '…',
);

const cardOf = (record: PrepRecord): ReactElement => <RecordCard record={record} />;

/** What stands round every page of a campaign. */
export function Frame({ children }: { children: ReactNode }): ReactElement {
  const { name, queue } = useCampaign();
  const { problem } = useLiveCampaign();
  const isOpen = useStorePart(queue.copy, (copy) => copy !== null);
  if (!isOpen) {
    return <main>{problem ? <Trouble problem={problem} /> : <Loading what={name} />}</main>;
  }

  return (
    <CardContext value={cardOf}>
      <div className="flex h-dvh print:block print:h-auto">
        <Rail />
        <div className="flex min-w-0 flex-1 flex-col print:block">
          {problem && <Trouble problem={problem} />}
          <OfflineBanner />
          <Disputes />
          <QuestionDialog />
          <OpenHistory />
          <Remote />
          <div className="relative flex min-h-0 flex-1 print:block">
            <main className="relative min-w-0 flex-1 overflow-y-auto print:overflow-visible">
              {children}
            </main>
            <Drawer />
          </div>
          <Footer
            corner={<NewcomerCorner />}
            alerts={
              <>
                <TipBar />
                <UnstartedNight />
                <FactAlerts />
              </>
            }
            tools={
              <>
                <ClockButton />
                <DrawerButtons />
                <SavesButton />
              </>
            }
          >
            <SaveState />
          </Footer>
        </div>
      </div>
    </CardContext>
  );
}
