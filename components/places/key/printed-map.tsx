'use client';

import { memo, type ReactNode } from 'react';
import type { Site } from '@/lib/places/site';
import type { Level } from '@/lib/prep/records/site';
import { StillMap } from '../map/still-map';
import { hasMap } from './has-map';

export const PrintedMap = memo(function PrintedMap({
  site,
  level,
}: {
  site: Site;
  level: Level;
}): ReactNode {
  if (!hasMap(site, level)) return null;
  return (
    <div className="mb-3 hidden h-[120mm] break-inside-avoid *:size-full print:block">
      <StillMap site={site} levelId={level.id} />
    </div>
  );
});
