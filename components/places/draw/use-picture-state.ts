import { useMemo } from 'react';
import { useRecord } from '@/lib/client/prep';
import { overlapsAmong } from '@/lib/places/draw/overlaps';
import type { Room } from '@/lib/prep/records/room';
import { useDesk } from '../desk';

/** More than a GM would mend in one go. The next ones show as these are put right. */
const MOST_OVERLAPS = 20;

/** A level whose picture has been deleted is a plan again. */
export function useIsOnGrid(): boolean {
  return useRecord('image', useDesk().level.imageId) === undefined;
}

/** On a plan nothing is cut away, so an overlap does no harm. */
export function useOverlaps(): [Room, Room][] {
  const { site, level } = useDesk();
  const isOnGrid = useIsOnGrid();
  return useMemo(
    () => (isOnGrid ? [] : overlapsAmong(site.roomsOn(level.id), MOST_OVERLAPS)),
    [isOnGrid, site, level.id],
  );
}
