'use client';

import { Map as MapIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTablePart } from '@/lib/client/use-table';
import { stateOfSite } from '@/lib/engine/state/table-state';
import type { Site } from '@/lib/places/site';
import type { Level } from '@/lib/prep/records/site';
import { hasMap } from '../key/has-map';
import { StillMap } from '../map/still-map';

/** The level that the party is on, or else the first with a map. */
export function SiteThumbnail({ site }: { site: Site | null | undefined }): ReactElement {
  const table = useTablePart((copy) => copy.table.state);

  function levelToShow(site: Site): Level | undefined {
    const room = site.room(stateOfSite(table, site.record.id).partyRoomId);
    const levels = room ? [site.levelOf(room), ...site.levels] : site.levels;
    return levels.find((level) => hasMap(site, level));
  }

  const level = site && levelToShow(site);
  return (
    <div
      aria-hidden
      className="bg-page grid h-44 grid-cols-1 grid-rows-1 overflow-hidden rounded-md *:size-full"
    >
      {site && level ? (
        <StillMap site={site} levelId={level.id} />
      ) : (
        <MapIcon strokeWidth={1.25} className="text-line size-10! place-self-center" />
      )}
    </div>
  );
}
