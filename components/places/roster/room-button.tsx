'use client';

import type { ReactElement } from 'react';
import { roomTitle } from '@/lib/places/site';
import type { Room } from '@/lib/prep/records/room';
import { useDesk } from '../desk';

/** A room's name, which opens it on the map. */
export function RoomButton({ room }: { room: Room }): ReactElement {
  const { openRoom } = useDesk();
  return (
    <button
      type="button"
      className="named text-left wrap-anywhere"
      onClick={() => openRoom(room.id)}
    >
      {roomTitle(room)}
    </button>
  );
}
