'use client';

import type { ReactElement } from 'react';
import { roomTitle } from '@/lib/places/site';
import { useDesk } from '../desk';
import { RoomEntry } from '../entry/room-entry';
import { SiteMap } from '../map/site-map';
import { AlarmBar } from '../roster/alarm-bar';

export function MapView(): ReactElement {
  const { site, level, room, openRoom } = useDesk();
  return (
    <div className="flex min-h-0 flex-1">
      <div className="flex min-w-0 flex-1 flex-col">
        <AlarmBar />
        <div className="relative grid min-h-0 flex-1 grid-cols-1 grid-rows-1 overflow-hidden">
          <SiteMap />
        </div>
      </div>
      <div key={room?.id} className="w-[440px] shrink-0 overflow-y-auto border-l px-5 py-4">
        {room ? (
          <RoomEntry room={room} />
        ) : (
          site.roomsOn(level.id).map((each) => (
            <button key={each.id} className="block" onClick={() => openRoom(each.id)}>
              {roomTitle(each)}
            </button>
          ))
        )}
      </div>
    </div>
  );
}
