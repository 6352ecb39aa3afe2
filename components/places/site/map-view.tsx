'use client';

import type { ReactElement } from 'react';
import { Backlinks } from '@/components/prep/links/backlinks';
import { useDesk } from '../desk';
import { EntryReading } from '../entry/entry-reading';
import { RoomEntry } from '../entry/room-entry';
import { KeyTable } from '../key/key-table';
import { PrintedMap } from '../key/printed-map';
import { usePrinting } from '../key/use-printing';
import { SiteMap } from '../map/site-map';
import { AlarmBar } from '../roster/alarm-bar';
import { LevelPanel } from './level-panel';
import { MapToolbar } from './map-toolbar';

/** The whole level, however far the GM has zoomed in, over the open room or else all of them. */
function OnPaper(): ReactElement | null {
  const { site, level, room } = useDesk();
  if (!usePrinting()) return null;
  return (
    <div className="hidden print:block">
      <PrintedMap site={site} level={level} />
      {room ? (
        <EntryReading room={room} />
      ) : (
        <KeyTable rooms={site.roomsOn(level.id)} label={level.name} />
      )}
    </div>
  );
}

export function MapView(): ReactElement {
  const { level, room } = useDesk();
  return (
    <>
      <MapToolbar />
      <div className="flex min-h-0 flex-1 flex-col @3xl/site:flex-row print:hidden">
        <div className="flex min-h-0 min-w-0 flex-1 flex-col">
          <AlarmBar />
          <div className="relative grid min-h-0 flex-1 grid-cols-1 grid-rows-1 overflow-hidden">
            <SiteMap />
          </div>
        </div>
        <section
          key={room?.id ?? level.id}
          aria-label={room ? 'The open room' : 'The level'}
          className="relative min-h-0 flex-1 overflow-x-hidden overflow-y-auto border-t px-5 py-3 @3xl/site:w-[min(440px,46%)] @3xl/site:flex-none @3xl/site:border-t-0 @3xl/site:border-l"
        >
          {room ? (
            <>
              <RoomEntry room={room} />
              <div className="pl-1">
                <Backlinks recordId={room.id} />
              </div>
            </>
          ) : (
            <LevelPanel />
          )}
        </section>
      </div>
      <OnPaper />
    </>
  );
}
