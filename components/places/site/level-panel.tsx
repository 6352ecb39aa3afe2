'use client';

import clsx from 'clsx';
import { Dices } from 'lucide-react';
import type { ReactElement } from 'react';
import { RecordTitle } from '@/components/prep/editing/session-title';
import { Button } from '@/components/ui/button';
import { useDesk } from '../desk';
import { RestockPanel } from '../restock/restock-panel';
import { AboutSite } from './about-site';
import { PartMenu } from './part-menu';
import { RoomList } from './room-list';
import { WayIn } from './way-in';

/** Past this many, the list scrolls by itself, or the site's notes would be lost below it. */
const MANY_ROOMS = 30;

/** What stands beside the map while no room is open, or in its place if there is none. */
export function LevelPanel({ isListOnly }: { isListOnly: boolean }): ReactElement {
  const { site, level, openView } = useDesk();
  const sections = site.sectionsOn(level.id);
  const isLong = !isListOnly && site.roomsOn(level.id).length > MANY_ROOMS;
  return (
    <div className="grid grid-cols-1 gap-5 pr-2 pb-6 pl-1">
      <div>
        <div className="mb-1 flex items-start gap-2">
          <h2 className="font-title min-w-0 grow text-xl font-semibold wrap-anywhere">
            <RecordTitle record={level} noun="level" label="Level name" />
          </h2>
          <Button tone="quiet" icon={Dices} onClick={() => openView('stock')}>
            Stock this level
          </Button>
          <PartMenu part={level} />
        </div>
        <WayIn />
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
              <RestockPanel section={section} />
              <RoomList section={section} />
            </div>
          ))}
        </div>
      </div>
      {!isListOnly && (
        <div className="border-t">
          <AboutSite />
        </div>
      )}
    </div>
  );
}
