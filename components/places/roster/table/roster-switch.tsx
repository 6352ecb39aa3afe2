'use client';

import type { ReactElement } from 'react';
import { TAB_LOOK } from '@/components/ui/tab-list';
import { isOnSecondRoster } from '@/lib/places/roster';
import { useDesk } from '../../desk';
import { useSiteSend } from '../use-site-send';

/** Which roster is in force. Going over to the other sends every group to its post under it. */
export function RosterSwitch(): ReactElement | null {
  const { site, state } = useDesk();
  const { id: siteId, secondRoster } = site.record;
  const send = useSiteSend();
  if (!secondRoster) return null;
  return (
    <div role="group" aria-label="Roster in force" className="flex items-center gap-1 print:hidden">
      <span className="label mr-1">In force</span>
      {[false, true].map((isSecond) => (
        <button
          key={String(isSecond)}
          type="button"
          aria-pressed={isSecond === isOnSecondRoster(site, state)}
          className={`${TAB_LOOK} max-w-48 truncate`}
          onClick={() => void send({ type: 'site.roster', siteId, isSecond })}
        >
          {isSecond ? secondRoster : 'Usual'}
        </button>
      ))}
    </div>
  );
}
