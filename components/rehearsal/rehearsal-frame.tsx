'use client';

import { useRouter } from 'next/navigation';
import { useEffect, useRef, type ReactElement } from 'react';
import { Footer } from '@/components/frame/footer';
import { OfflineBanner } from '@/components/frame/offline-banner';
import { Trouble } from '@/components/frame/trouble';
import { RunningFight } from '@/components/tracker/running-fight';
import { Loading } from '@/components/ui/page';
import { notices, notify } from '@/lib/client/notices';
import { releaseKeys } from '@/lib/client/rehearsal/hold-keys';
import type { RehearsalHost } from '@/lib/client/rehearsal/rehearsal-host';
import { clearShelf } from '@/lib/client/rehearsal/tab-shelf';
import { useStore } from '@/lib/client/store';
import { useCampaign } from '@/lib/client/use-campaign';
import { useLiveCampaign } from '@/lib/client/use-live-campaign';
import { debriefOf } from '@/lib/engine/rehearsal/debrief';
import { activeFight } from '@/lib/engine/state/table-state';
import { Banner } from './banner';
import { DebriefPage } from './debrief-page';
import { Opening } from './opening';

const LEFT = 'You have left the rehearsal. Keys now go to the real table.';

/** A link or the Back button leads out too, and then the GM may not have meant to go. */
function useWordOnStraying(): { leftOnPurpose(): void } {
  const wasMeant = useRef(false);
  useEffect(() => {
    notices.set([]);
    return () => {
      notices.set([]);
      if (!wasMeant.current) notify(LEFT);
    };
  }, []);
  return { leftOnPurpose: () => void (wasMeant.current = true) };
}

interface RehearsalFrameProps {
  host: RehearsalHost;
  plannedId: string;
  wayOut: string;
}

/** Stands in for the campaign's frame: no rail, no drawer and no players' screen. */
export function RehearsalFrame({ host, plannedId, wayOut }: RehearsalFrameProps): ReactElement {
  const { rules, queue } = useCampaign();
  const router = useRouter();
  const { problem } = useLiveCampaign();
  const { leftOnPurpose } = useWordOnStraying();
  const rehearsal = useStore(host.rehearsal);
  const copy = useStore(queue.copy);
  useEffect(releaseKeys, []);
  if (!rehearsal || !copy) {
    return (
      <main>{problem ? <Trouble problem={problem} /> : <Loading what="the rehearsal" />}</main>
    );
  }

  function startAgain(isFresh: boolean): void {
    void queue.inTurn(() => host.startAgain(isFresh));
    queue.refresh().catch((error: Error) => notify(error.message));
  }

  function leave(): void {
    leftOnPurpose();
    clearShelf();
    router.replace(wayOut);
  }

  const { isFresh } = rehearsal.take;
  const again = (): void => startAgain(isFresh);
  const fight = activeFight(copy.table.state);
  const debrief = fight ? null : debriefOf(rehearsal, rules);

  return (
    <div className="flex h-dvh">
      <Banner plannedId={plannedId} isFresh={isFresh} onStartAgain={again} onLeave={leave} />
      <div className="border-violet flex min-w-0 flex-1 flex-col border-2 border-l-0">
        {problem && <Trouble problem={problem} />}
        <OfflineBanner />
        <main className="relative min-h-0 flex-1 overflow-y-auto">
          {fight && <RunningFight key={fight.id} fight={fight} />}
          {debrief && <DebriefPage debrief={debrief} onStartAgain={again} />}
          {!fight && !debrief && (
            <Opening plannedId={plannedId} isFresh={isFresh} onChooseParty={startAgain} />
          )}
        </main>
        <Footer>
          <span className="text-violet shrink-0 pl-2 font-semibold">Rehearsal</span>
        </Footer>
      </div>
    </div>
  );
}
