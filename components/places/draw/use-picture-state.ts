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

export function useOverlaps(): [Room, Room][] {
  const { site, level } = useDesk();
  return useMemo(() => overlapsAmong(site.roomsOn(level.id), MOST_OVERLAPS), [site, level.id]);
}
