'use client';

import { Footprints } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { farEnd, roomTitle } from '@/lib/places/site';
import { useDesk } from '../desk';
import { useSendSaved } from '../entry/use-send-saved';

/** Brings the party in by the level's first room that opens on the outside, or else its first. */
export function WayIn(): ReactElement | null {
  const { site, state, level, isDrawing, openRoom } = useDesk();
  const send = useSendSaved();
  const rooms = site.roomsOn(level.id);
  const room =
    rooms.find(({ id }) => site.waysOf(id).some((way) => !way.exit.isSecret && !farEnd(way, id))) ??
    rooms[0];
  if (!room || isDrawing || site.room(state.partyRoomId)) return null;
  return (
    <Button
      icon={Footprints}
      onClick={() => send({ type: 'room.enter', roomId: room.id }, () => openRoom(room.id))}
      className="mb-2 max-w-full"
    >
      <span className="truncate">Start the party in {roomTitle(room)}</span>
    </Button>
  );
}
