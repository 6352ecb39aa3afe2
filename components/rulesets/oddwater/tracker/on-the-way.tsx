'use client';

import Link from 'next/link';
import type { ReactElement } from 'react';
import { buttonLook } from '@/components/ui/button';
import { useCampaign } from '@/lib/client/use-campaign';
import { useTable } from '@/lib/client/use-table';
import type { Interaction } from '@/lib/rulesets/oddwater/atlas/interaction';
import { runUnderWay } from '@/lib/rulesets/oddwater/company';
import { isSettled, pointOf, progressOf } from '@/lib/rulesets/oddwater/expedition/progress';
import { dealingAt } from '@/lib/rulesets/oddwater/expedition/run';
import type { Outlook } from '@/lib/rulesets/oddwater/expedition/ways';
import { EXPEDITION } from '../addresses';
import { InteractionLine } from '../expedition/interaction-line';
import { useOutlook } from '../use-atlas';

/** One that is paused stands in the tracker's own list. */
function combatsWaiting({ run, here, table }: Outlook): Interaction[] {
  return here.interactions.filter((each) => {
    const { fightId } = dealingAt(run, pointOf(here, each));
    const isPaused = table.state.fights.some(({ id }) => id === fightId);
    return each.kind === 'combat' && !isPaused && !isSettled(progressOf(run, here, each));
  });
}

export function OnTheWay({ sessionId }: { sessionId?: string }): ReactElement | null {
  const { home } = useCampaign();
  const table = useTable();
  const outlook = useOutlook();
  const run = runUnderWay(table);
  if (!run || outlook === undefined) return null;
  const combats = outlook ? combatsWaiting(outlook) : [];
  return (
    <>
      <div className="card flex items-center gap-3">
        <div className="min-w-0 grow wrap-anywhere">
          <b>{outlook?.here.name ?? run.name}</b>{' '}
          <span className="text-soft">{outlook?.book.name}</span>
          {combats.length === 0 && <p className="text-soft">No new combat waits here.</p>}
        </div>
        {/* A fight that has just ended leads there itself, after its spoils. */}
        {!table.state.now.lastFightId && (
          <Link href={home + EXPEDITION} className={buttonLook()}>
            To the expedition
          </Link>
        )}
      </div>
      {outlook &&
        combats.map((interaction) => (
          <InteractionLine
            key={interaction.id}
            book={outlook.book}
            location={outlook.here}
            interaction={interaction}
            sessionId={sessionId}
            isBesideSpoils
          />
        ))}
    </>
  );
}
