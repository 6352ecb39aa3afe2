'use client';

import { Swords } from 'lucide-react';
import Link from 'next/link';
import type { ReactElement } from 'react';
import { useCampaign } from '@/lib/client/use-campaign';
import { useTable } from '@/lib/client/use-table';
import type { Fight } from '@/lib/engine/state/fight';
import { placedIds } from '@/lib/prep/markdown';
import { ResumeButton } from '../fights/resume-button';
import { usePage } from '../page/page-context';

const MOST_LISTED = 2;

/** Newest first. One that paused tonight and has a line on this sheet says so there. */
export function usePausedFights(earlierIds: readonly string[]): Fight[] {
  const { prep } = usePage();
  const { fights, now } = useTable().state;
  const placed = placedIds(prep.oneSheet.markdown);
  return fights
    .filter(({ id, plannedId, sessionId }) => {
      const hasOwnLine = plannedId !== null && placed.includes(plannedId);
      const isLeftOver = sessionId !== null && earlierIds.includes(sessionId);
      return id !== now.fightId && (isLeftOver || !hasOwnLine);
    })
    .reverse();
}

export function PausedFights({ fights }: { fights: readonly Fight[] }): ReactElement {
  const { home } = useCampaign();
  return (
    <ul aria-label="Paused fights" className="flex min-w-0 flex-wrap items-center gap-x-4 gap-y-1">
      {fights.slice(0, MOST_LISTED).map(({ id, name, round }) => (
        <li key={id} className="text-soft flex min-w-0 items-center gap-1.5">
          <Swords aria-hidden size={14} className="text-amber shrink-0" />
          <span className="mr-1 flex min-w-0 gap-1 whitespace-nowrap">
            <span title={name} className="text-ink max-w-56 truncate">
              {name}
            </span>{' '}
            is paused{round > 0 && ` in round ${round}`}.
          </span>
          <ResumeButton fightId={id} />
        </li>
      ))}
      {fights.length > MOST_LISTED && (
        <li>
          <Link href={`${home}/tracker`} className="named text-soft">
            {fights.length - MOST_LISTED} more in the tracker
          </Link>
        </li>
      )}
    </ul>
  );
}
