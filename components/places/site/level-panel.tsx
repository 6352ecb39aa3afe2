'use client';

import clsx from 'clsx';
import type { ReactElement } from 'react';
import { RoutesThrough } from '@/components/drawer/facts/routes-through';
import { LinkedNotes } from '@/components/drawer/notes/linked-notes';
import { RecordTitle } from '@/components/prep/editing/session-title';
import { WrittenText } from '@/components/prep/editor/written-text';
import { Backlinks } from '@/components/prep/links/backlinks';
import { useDesk } from '../desk';
import { PartMenu } from './part-menu';
import { RoomList } from './room-list';
import { sectionsOn } from './sections';

/** Past this many, the list scrolls by itself, or the site's notes would be lost below it. */
const MANY_ROOMS = 30;

/** What stands beside the map while no room is open. */
export function LevelPanel(): ReactElement {
  const { site, level } = useDesk();
  const sections = sectionsOn(site, level.id);
  const isLong = site.roomsOn(level.id).length > MANY_ROOMS;
  return (
    <div className="grid grid-cols-1 gap-5 pr-2 pb-6 pl-1">
      <div>
        <div className="mb-1 flex items-start gap-2">
          <h2 className="font-title min-w-0 grow text-xl font-semibold wrap-anywhere">
            <RecordTitle record={level} noun="level" label="Level name" />
          </h2>
          <PartMenu part={level} />
        </div>
        <div
          className={clsx(
            'grid grid-cols-1 gap-3',
            isLong && '-ml-2 max-h-[55dvh] overflow-y-auto pl-2',
          )}
        >
          {sections.map((section) => (
            <div key={section.id}>
              {sections.length > 1 && (
                <div className="mb-1 flex items-center gap-2 border-b">
                  <h3 className="min-w-0 grow font-semibold wrap-anywhere">
                    <RecordTitle record={section} noun="section" label="Section name" />
                  </h3>
                  <PartMenu part={section} />
                </div>
              )}
              <RoomList section={section} />
            </div>
          ))}
        </div>
      </div>
      <section aria-label="About the site" className="border-t">
        <h2 className="label -mb-7 pt-3">About the site</h2>
        <WrittenText
          record={site.record}
          label="The site’s notes"
          placeholder="Who built it, who holds it now, and why the party would come."
        />
      </section>
      <RoutesThrough viaId={site.record.id} />
      <LinkedNotes recordId={site.record.id} />
      <Backlinks recordId={site.record.id} />
    </div>
  );
}
