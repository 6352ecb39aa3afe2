import { useMemo } from 'react';
import { usePanZoom } from '@/components/ui/pan-zoom/pan-zoom';
import type { ScreenPoint } from '@/components/ui/pan-zoom/pan-zoom-rig';
import { contains, signedArea } from '@/lib/places/map/shapes';
import type { Point, Room } from '@/lib/prep/records/room';
import { useDesk } from '../desk';

/** For what is drawn on the GM's map. To keep a press from panning it, stop its propagation. */
export interface MapView {
  toSquares(event: ScreenPoint): Point;
  /** Pixels to a square. */
  scale: number;
  /** The smallest, where one room stands inside another. */
  roomAt(point: Point): Room | undefined;
}

export function largestFirst(rooms: Room[]): Room[] {
  return rooms
    .map((room) => ({ room, area: Math.abs(signedArea(room.outline)) }))
    .sort((one, other) => other.area - one.area)
    .map(({ room }) => room);
}

export function useMapView(): MapView {
  const { rig, scale } = usePanZoom();
  const { site, level } = useDesk();
  return useMemo(
    () => ({
      scale,
      toSquares: (event) => rig.toSquares(event),
      roomAt: (point) =>
        largestFirst(site.roomsOn(level.id).filter(({ outline }) => contains(outline, point))).at(
          -1,
        ),
    }),
    [rig, scale, site, level.id],
  );
}
