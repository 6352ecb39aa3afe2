'use client';

import type { ReactElement } from 'react';
import { trapsOf } from '@/lib/places/contents';
import type { Room } from '@/lib/prep/records/room';
import { useDesk } from '../desk';
import { TrapCard } from './trap-card';

export function RoomTraps({ room }: { room: Room }): ReactElement | null {
  const { site, state } = useDesk();
  const traps = trapsOf(site, state).filter(({ roomId }) => roomId === room.id);
  if (traps.length === 0) return null;
  return (
    <section aria-label="Traps in the room" className="grid grid-cols-1 gap-1.5">
      {traps.map((trap) => (
        <TrapCard key={trap.id} trap={trap} />
      ))}
    </section>
  );
}
