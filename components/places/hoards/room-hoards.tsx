'use client';

import type { ReactElement } from 'react';
import { hoardsOf } from '@/lib/places/contents';
import type { Room } from '@/lib/prep/records/room';
import { useDesk } from '../desk';
import { HoardCard } from './hoard-card';

export function RoomHoards({ room }: { room: Room }): ReactElement | null {
  const { site, state } = useDesk();
  const hoards = hoardsOf(site, state).filter(({ roomId }) => roomId === room.id);
  if (hoards.length === 0) return null;
  return (
    <section aria-label="Hoards" className="grid grid-cols-1 gap-1.5">
      {hoards.map((hoard) => (
        <HoardCard key={hoard.id} hoard={hoard} />
      ))}
    </section>
  );
}
