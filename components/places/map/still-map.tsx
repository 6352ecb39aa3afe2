import type { ReactElement } from 'react';
import { PlanDrawing } from '@/components/ui/plan-drawing';
import { boundsOfDrawing, drawLevel } from '@/lib/places/map/draw-level';
import { grown } from '@/lib/places/map/shapes';
import type { Site } from '@/lib/places/site';

interface StillMapProps {
  site: Site;
  levelId: string;
  roomIds?: string[];
  className?: string;
}

export function StillMap({ site, levelId, className }: StillMapProps): ReactElement | null {
  const drawing = drawLevel(site, levelId);
  const { left, top, right, bottom } = grown(boundsOfDrawing(drawing), 1);
  return (
    <svg viewBox={`${left} ${top} ${right - left} ${bottom - top}`} className={className}>
      <PlanDrawing drawing={drawing} />
    </svg>
  );
}
