'use client';

import { ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { Peek } from '@/components/ui/peek';
import type { Resident } from '@/lib/places/roster';
import { GroupCard } from './group-card';
import { nameAndCount } from './group-words';
import { RoomButton } from './room-button';

interface GroupsElsewhereProps {
  title: string;
  residents: Resident[];
}

/** One quiet line, which unfolds to a line for each group. */
export function GroupsElsewhere({ title, residents }: GroupsElsewhereProps): ReactElement | null {
  if (residents.length === 0) return null;
  const gist = residents
    .map(({ group, room }) => (room ? `${group.name} in ${room.name}` : group.name))
    .join(' · ');
  return (
    <details className="group/fold text-soft text-[13px]">
      <summary className="flex min-h-6 cursor-pointer list-none items-center gap-1">
        <ChevronRight aria-hidden size={13} className="shrink-0 group-open/fold:rotate-90" />
        <span className="label mr-1 shrink-0">{title}</span>{' '}
        <span className="truncate group-open/fold:hidden">{gist}</span>
      </summary>
      <ul className="pl-4 leading-6 wrap-anywhere">
        {residents.map((resident) => (
          <li key={resident.group.id}>
            <Peek side="left" card={<GroupCard resident={resident} />}>
              <b tabIndex={0}>{nameAndCount(resident)}</b>
            </Peek>{' '}
            {resident.room ? (
              <>
                in <RoomButton room={resident.room} />
              </>
            ) : (
              'off the site'
            )}
          </li>
        ))}
      </ul>
    </details>
  );
}
