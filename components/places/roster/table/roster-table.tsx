'use client';

import clsx from 'clsx';
import type { ReactElement } from 'react';
import { isOnSecondRoster, type Resident } from '@/lib/places/roster';
import { useDesk } from '../../desk';
import { RosterRow } from './roster-row';

const HEAD = 'label px-2.5 py-1.5 wrap-anywhere print:px-1.5';

interface RosterTableProps {
  label: string;
  residents: Resident[];
}

export function RosterTable({ label, residents }: RosterTableProps): ReactElement {
  const { site, state } = useDesk();
  const { secondRoster } = site.record;
  const isSecond = isOnSecondRoster(site, state);
  return (
    <div className="relative overflow-x-auto print:overflow-visible">
      <table
        aria-label={label}
        className="w-full min-w-3xl print:min-w-0 table-fixed text-left print:text-[9pt]"
      >
        <thead>
          <tr className="border-b">
            <th className={clsx(HEAD, 'w-[13%]')}>Group</th>
            <th className={clsx(HEAD, 'w-[21%]')}>Members</th>
            <th className={clsx(HEAD, secondRoster ? 'w-[17%]' : 'w-[19%]')}>Starts in</th>
            {secondRoster && (
              <th className={clsx(HEAD, 'w-[13%]')}>
                {secondRoster}
                {isSecond && <span className="text-amber">, in force</span>}
              </th>
            )}
            <th className={clsx(HEAD, 'w-[12%]')}>Now</th>
            <th className={HEAD}>Notes</th>
            <th className="w-8 print:hidden">
              <span className="sr-only">More</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {residents.map((resident) => (
            <RosterRow key={resident.group.id} resident={resident} />
          ))}
        </tbody>
      </table>
    </div>
  );
}
