'use client';

import type { ReactElement } from 'react';
import { groupBy } from '@/lib/engine/grouping';
import type { Room } from '@/lib/prep/records/room';
import { useDesk } from '../desk';
import { EntryReading } from '../entry/entry-reading';
import { hasSections } from '../site/sections';

/** `rooms` are all of one level. */
export function KeyEntries({ rooms }: { rooms: Room[] }): ReactElement[] {
  const { site } = useDesk();
  return [...groupBy(rooms, site.sectionOf)].map(([section, own]) => (
    <div key={section.id}>
      {hasSections(site, section.levelId) && (
        <p className="label break-after-avoid pt-4 pb-1 wrap-anywhere">{section.name}</p>
      )}
      <div className="grid grid-cols-1 gap-x-10 @4xl:grid-cols-2 print:block print:columns-2 print:gap-x-6">
        {own.map((room) => (
          <div
            key={room.id}
            className="break-inside-avoid border-t py-4 print:py-2 print:[zoom:0.8]"
          >
            <EntryReading room={room} />
          </div>
        ))}
      </div>
    </div>
  ));
}
