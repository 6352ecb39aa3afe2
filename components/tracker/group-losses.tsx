'use client';

import type { ReactElement } from 'react';
import { MembersText } from '@/components/places/roster/members-text';
import { useTable } from '@/lib/client/use-table';
import type { FightRecord } from '@/lib/engine/history';
import { stateOfSite } from '@/lib/engine/state/table-state';
import { counted } from '@/lib/engine/words';
import { dueAt, postsOf } from '@/lib/places/restocking/clearing';
import { residentsOf } from '@/lib/places/roster';
import { sectionName } from '@/lib/places/section-name';
import { roomTitle, type Site } from '@/lib/places/site';

/** What a fight cost each of a site's groups, and how it stands now. */
export function GroupLosses({ site, fight }: { site: Site; fight: FightRecord }): ReactElement {
  const table = useTable().state;
  const rows = residentsOf(site, table).flatMap((resident) => {
    const own = fight.foes.filter(({ groupId }) => groupId === resident.group.id);
    const lost = own.filter(({ standing }) => ['defeated', 'surrendered'].includes(standing));
    return own.length > 0 ? { resident, lost: lost.length } : [];
  });
  const homeIds = rows
    .flatMap(({ resident }) => postsOf(site, resident.group))
    .map(({ sectionId }) => sectionId);
  const cleared = site.sections.filter(
    (section) =>
      homeIds.includes(section.id) && dueAt(stateOfSite(table, site.record.id), section) !== null,
  );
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
      {cleared.map((section) => (
        <li key={section.id} className="wrap-anywhere">
          <b className="text-amber">Cleared: {sectionName(site, section)}</b>. It restocks after{' '}
          {counted(section.restockDays, 'day')}.
        </li>
      ))}
    </ul>
  );
}
