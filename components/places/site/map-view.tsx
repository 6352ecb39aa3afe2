'use client';

import clsx from 'clsx';
import type { ReactElement } from 'react';
import { Backlinks } from '@/components/prep/links/backlinks';
import { DelveTools } from '../delve/delve-tools';
import { useDesk } from '../desk';
import { BlankLevel } from '../draw/blank-level';
import { EntryReading } from '../entry/entry-reading';
import { ExitStrip } from '../entry/exit-strip';
import { RoomEntry } from '../entry/room-entry';
import { hasMap } from '../key/has-map';
import { KeyTable } from '../key/key-table';
import { PrintedMap } from '../key/printed-map';
import { usePrinting } from '../key/use-printing';
import { SiteMap } from '../map/site-map';
import { AlarmBar } from '../roster/alarm-bar';
import { AboutSite } from './about-site';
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

const COLUMN = 'flex min-h-0 min-w-0 flex-1 flex-col';
const BESIDE = 'border-t @3xl/site:border-t-0 @3xl/site:border-l';
const BESIDE_MAP = `${BESIDE} @3xl/site:w-[min(440px,46%)] @3xl/site:flex-none`;
const PANEL = 'relative min-h-0 flex-1 scroll-pt-24 overflow-x-hidden overflow-y-auto px-5 py-3';

export function MapView(): ReactElement {
  const { site, level, room, isDrawing } = useDesk();
  // With rooms and no map, the list stands in for the map, and the writing has the rest.
  const isList = !isDrawing && !hasMap(site, level) && site.roomsOn(level.id).length > 0;
  return (
    <>
      <MapToolbar />
      {isList && <AlarmBar />}
      <div className="flex min-h-0 flex-1 flex-col @3xl/site:flex-row print:hidden">
        {!isList && (
          <div className={COLUMN}>
            <AlarmBar />
            <div className="relative grid min-h-0 flex-1 grid-cols-1 grid-rows-1 overflow-hidden">
              <SiteMap />
            </div>
            <DelveTools />
          </div>
        )}
        {/* One element in both layouts, so that adding the first room does not interrupt typing. */}
        {(isList || !room) && (
          <div
            className={clsx(COLUMN, isList ? '@3xl/site:w-1/3 @3xl/site:flex-none' : BESIDE_MAP)}
          >
            <section key={level.id} aria-label="The level" className={PANEL}>
              <LevelPanel isListOnly={isList} />
            </section>
            {isList && <BlankLevel isQuiet />}
          </div>
        )}
        {room && (
          <div className={clsx(COLUMN, isList ? BESIDE : BESIDE_MAP)}>
            <section key={room.id} aria-label="The open room" className={PANEL}>
              <RoomEntry room={room} />
              <div className="pl-1">
                <Backlinks recordId={room.id} />
              </div>
            </section>
            <ExitStrip room={room} />
          </div>
        )}
        {isList && !room && (
          <div className={clsx(PANEL, BESIDE)}>
            <AboutSite />
          </div>
        )}
      </div>
      {isList && <DelveTools />}
      <OnPaper />
    </>
  );
}
