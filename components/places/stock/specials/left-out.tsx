'use client';

import type { ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { counted } from '@/lib/engine/words';
import { roomTitle } from '@/lib/places/site';
import { leavingOut, occupiedRoomIds, roomsToStock } from '@/lib/places/stocking/preview/preview';
import { entranceRooms, writtenRooms } from '@/lib/places/stocking/preview/specials';
import type { Room } from '@/lib/prep/records/room';
import { useDesk } from '../../desk';
import { useStocking } from '../use-stocking';

/** Chooses the rooms that the dice pass over. */
export function LeftOut(): ReactElement {
  const { site, state, level } = useDesk();
  const { stocking, save } = useStocking();
  const rooms = site.roomsOn(level.id);
  const out = new Set(stocking.leftOut);
  const occupied = occupiedRoomIds(site, state);
  const isFree = ({ id }: Room): boolean => !occupied.has(id);
  const leftOut = rooms.filter((room) => out.has(room.id) && isFree(room));
  const lots = [
    { name: 'Rooms that I have written', rooms: writtenRooms(site, level).filter(isFree) },
    { name: 'The entrance', rooms: entranceRooms(site, level).filter(isFree) },
  ];

  function leave(these: Room[], isOut: boolean): void {
    const what = these.length === 1 ? these.map(roomTitle).join() : counted(these.length, 'room');
    const roomIds = these.map(({ id }) => id);
    save(`${isOut ? 'leaving out' : 'putting back'} ${what}`, leavingOut(stocking, roomIds, isOut));
  }

  return (
    <div role="group" aria-label="Leave out" className="grid grid-cols-1 gap-2 border-t pt-3">
      <p className="text-faint flex justify-between text-xs">
        <span className="label">Leave out</span>{' '}
        <span role="status">
          {roomsToStock(site, state, stocking).length} of {counted(rooms.length, 'room')} will be
          rolled
        </span>
      </p>
      <div className="flex flex-wrap gap-1.5">
        {lots.map(({ name, rooms: these }) => {
          const isOut = these.length > 0 && these.every(({ id }) => out.has(id));
          return (
            <Button
              key={name}
              aria-pressed={isOut}
              disabled={these.length === 0}
              onClick={() => leave(these, !isOut)}
              className="aria-pressed:border-amber aria-pressed:text-amber"
            >
              {name} ({these.length})
            </Button>
          );
        })}
      </div>
      <div className="flex flex-wrap gap-1">
        {rooms.map((room) => (
          <button
            key={room.id}
            type="button"
            aria-label={`Leave out ${roomTitle(room)}`}
            title={isFree(room) ? roomTitle(room) : `${roomTitle(room)} has a monster or a hoard`}
            aria-pressed={out.has(room.id) || !isFree(room)}
            disabled={!isFree(room)}
            onClick={() => leave([room], !out.has(room.id))}
            className="bg-raised hover:border-faint aria-pressed:text-faint h-7 min-w-8 rounded-md border px-1 text-xs font-medium tabular-nums disabled:border-transparent aria-pressed:border-dashed aria-pressed:bg-transparent aria-pressed:line-through"
          >
            {room.key}
          </button>
        ))}
      </div>
      <p className="text-faint text-xs">
        A room with a monster or a hoard is always passed over, and one that has been stocked stays
        out until you put it back.{' '}
        {leftOut.length > 0 && (
          <button type="button" className="named text-ink" onClick={() => leave(leftOut, false)}>
            Put back {counted(leftOut.length, 'room')}
          </button>
        )}
      </p>
    </div>
  );
}
