'use client';

import { Fragment, type ReactElement } from 'react';
import { sumOf } from '@/lib/engine/numbers';
import { untakenHoardsIn } from '@/lib/places/restocking/emptied';
import { goldWords } from '@/lib/places/stocking/budget';
import { worthOf } from '@/lib/prep/records/hoard';
import type { Section } from '@/lib/prep/records/site';
import { useDesk } from '../desk';
import { RoomButton } from '../roster/room-button';

/** A reminder only: whether the party found them is for the GM to say, room by room. */
export function UntakenHoards({ section }: { section: Section }): ReactElement | null {
  const { site, state } = useDesk();
  const hoards = untakenHoardsIn(site, state, section.id);
  if (hoards.length === 0) return null;
  const rooms = site
    .roomsIn(section.id)
    .filter(({ id }) => hoards.some(({ roomId }) => roomId === id));
  const worth = sumOf(hoards, (hoard) => worthOf(hoard));
  return (
    <p className="text-soft w-full leading-6 wrap-anywhere">
      Not taken: {goldWords(worth)} in{' '}
      {rooms.map((room, place) => (
        <Fragment key={room.id}>
          {place > 0 && ', '}
          <RoomButton room={room} />
        </Fragment>
      ))}
    </p>
  );
}
