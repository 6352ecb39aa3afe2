'use client';

import type { ReactElement } from 'react';
import { useTable } from '@/lib/client/use-table';
import { placedIds } from '@/lib/prep/markdown';
import { ResumeButton } from '../fights/resume-button';
import { usePage } from '../page/page-context';

/** A fight left over from another night, or never planned, has no line of its own to say so. */
export function PausedFights(): ReactElement | null {
  const { prep } = usePage();
  const { fights, now } = useTable().state;
  const placed = placedIds(prep.oneSheet.markdown);
  const paused = fights.filter(
    ({ id, plannedId }) => id !== now.fightId && !(plannedId && placed.includes(plannedId)),
  );
  if (paused.length === 0) return null;
  return (
    <ul aria-label="Paused fights" className="mb-4 flex flex-wrap gap-x-6 gap-y-1 print:hidden">
      {paused.map(({ id, name, round }) => (
        <li key={id} className="text-soft flex items-center gap-2.5">
          <span className="min-w-0 wrap-anywhere">
            <span className="text-ink">{name}</span> is paused{round > 0 && ` in round ${round}`}.
          </span>
          <ResumeButton fightId={id} />
        </li>
      ))}
    </ul>
  );
}
