'use client';

import { memo, useMemo, type ReactElement } from 'react';
import { useNames } from '@/components/prep/links/use-names';
import { isOnPlainText } from '@/components/ui/plain-click';
import { useCampaign } from '@/lib/client/use-campaign';
import { groupBy } from '@/lib/engine/grouping';
import { gistOf, PARTS, partsOf } from '@/lib/places/key/parts';
import { roomTitle, type Site } from '@/lib/places/site';
import type { Room } from '@/lib/prep/records/room';
import { useDesk } from '../desk';
import { hasSections } from '../site/sections';
import { ExitKeys } from './exit-keys';
import { RoomMarks, type RoomMarksProps } from './room-marks';
import { hoardsByRoom, trapsByRoom } from './what-is-in';
import { whoIsIn } from './who-is-in';

interface KeyRowProps extends RoomMarksProps {
  site: Site;
  room: Room;
  who: string | undefined;
  traps: string | undefined;
  hoards: string | undefined;
  onOpen(roomId: string): void;
}

function Labelled({ label, words }: { label: string; words: string }): ReactElement | null {
  if (!words) return null;
  return (
    <p>
      <span className="text-faint">{label}: </span>
      {words}
    </p>
  );
}

const KeyRow = memo(function KeyRow({
  site,
  room,
  who,
  traps,
  hoards,
  onOpen,
  ...marks
}: KeyRowProps): ReactElement {
  const gist = gistOf(room, useNames(room.markdown));
  return (
    <tr
      onClick={(event) => isOnPlainText(event) && onOpen(room.id)}
      className="hover:bg-panel text-soft cursor-pointer break-inside-avoid border-b align-top *:px-2 *:py-1.5 print:*:px-1 print:*:py-1"
    >
      <td className="text-amber text-right font-semibold tabular-nums">{room.key}</td>
      <th scope="row">
        <button
          type="button"
          aria-label={`Open ${roomTitle(room)}`}
          onClick={() => onOpen(room.id)}
          className="text-ink -my-1 py-1 text-left font-semibold"
        >
          {room.name}
        </button>
      </th>
      <td>
        {traps && (
          <p className="text-ink">
            <span className="text-red">Trap: </span>
            {traps}
          </p>
        )}
        <p className={gist.onEntry ? 'text-ink' : undefined}>
          {gist.onEntry || gist.box || gist.notes}
        </p>
        <Labelled label="Creatures" words={gist.creatures} />
        <Labelled label="Checks" words={gist.checks} />
      </td>
      <td>
        <p>{gist.features}</p>
        <Labelled label="Treasure" words={gist.treasure} />
        <Labelled label="Hoard" words={hoards ?? ''} />
      </td>
      <td className="text-ink">{who}</td>
      <td>
        <ExitKeys site={site} room={room} />
      </td>
      <td className="text-right print:hidden">
        <RoomMarks {...marks} />
      </td>
    </tr>
  );
});

/** A level that was only stocked has nothing but features, which then need the wide column. */
function isMostlyFeatures(rooms: Room[]): boolean {
  const parts = rooms.flatMap((room) => partsOf(room));
  const features = parts.filter(({ name }) => name === PARTS.features);
  return features.length > (parts.length * 3) / 4;
}

/** `rooms` are all of one level. */
export function KeyTable({ rooms, label }: { rooms: Room[]; label: string }): ReactElement {
  const { site, state, residents, openRoom } = useDesk();
  const who = useMemo(() => whoIsIn(residents), [residents]);
  const traps = trapsByRoom(site, state);
  const hoards = hoardsByRoom(site, state, useCampaign().rules.coins);
  const revealed = new Set(state.revealed);
  const hasWideFeatures = useMemo(() => isMostlyFeatures(rooms), [rooms]);
  const sections = groupBy(rooms, site.sectionOf);
  return (
    <table
      aria-label={label}
      className="w-full min-w-[44rem] table-fixed text-left text-[13px] leading-snug wrap-anywhere print:min-w-0 print:text-[11px]"
    >
      <thead className="bg-page sticky top-0 print:static">
        <tr className="label shadow-[0_1px_var(--line)] *:px-2 *:py-1.5 *:font-semibold print:border-b print:text-[9px]! print:shadow-none print:*:px-1">
          <th className="w-12 text-right print:w-8">Key</th>
          <th className="w-[12%] print:w-[14%]">Room</th>
          <th className={hasWideFeatures ? 'w-[19%]' : undefined}>On entry</th>
          <th className={hasWideFeatures ? undefined : 'w-[19%]'}>Features</th>
          <th className="w-[11%] whitespace-nowrap print:w-[12%]">Who is there</th>
          <th className="w-[12%] print:w-[14%]">Exits</th>
          <th className="w-20 text-right whitespace-nowrap print:hidden">Revealed</th>
        </tr>
      </thead>
      {[...sections].map(([section, own]) => (
        <tbody key={section.id}>
          {hasSections(site, section.levelId) && (
            <tr className="break-after-avoid border-b">
              <th
                scope="rowgroup"
                colSpan={6}
                className="font-title px-2 pt-3 pb-1 text-[15px] font-semibold"
              >
                {section.name}
              </th>
            </tr>
          )}
          {own.map((room) => (
            <KeyRow
              key={room.id}
              site={site}
              room={room}
              who={who.get(room.id)}
              traps={traps.get(room.id)}
              hoards={hoards.get(room.id)}
              hasParty={room.id === state.partyRoomId}
              isRevealed={revealed.has(room.id)}
              onOpen={openRoom}
            />
          ))}
        </tbody>
      ))}
    </table>
  );
}
