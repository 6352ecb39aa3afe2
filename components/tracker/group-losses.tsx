'use client';

import type { ReactElement } from 'react';
import { MembersText } from '@/components/places/roster/members-text';
import { useTable } from '@/lib/client/use-table';
import type { FightRecord } from '@/lib/engine/history';
import { residentsOf } from '@/lib/places/roster';
import { roomTitle, type Site } from '@/lib/places/site';

/** What a fight cost each of a site's groups, and how it stands now. */
export function GroupLosses({ site, fight }: { site: Site; fight: FightRecord }): ReactElement {
  const rows = residentsOf(site, useTable().state).flatMap((resident) => {
    const own = fight.foes.filter(({ groupId }) => groupId === resident.group.id);
    const lost = own.filter(({ standing }) => ['defeated', 'surrendered'].includes(standing));
    return own.length > 0 ? { resident, lost: lost.length } : [];
  });
  return (
    <ul aria-label="Losses" className="grid grid-cols-1 gap-1.5 border-t pt-3 empty:hidden">
      {rows.map(({ resident: { group, room, members, isWipedOut }, lost }) => (
        <li key={group.id} className="wrap-anywhere">
          <b>{group.name}</b>: {lost || 'none'} lost
          {isWipedOut ? ', wiped out' : room && `, now in ${roomTitle(room)}`}
          {!isWipedOut && (
            <div className="text-soft text-[13px]">
              <MembersText members={members} />
            </div>
          )}
        </li>
      ))}
    </ul>
  );
}
