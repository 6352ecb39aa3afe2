import type { Site } from '@/lib/places/site';
import type { Level } from '@/lib/prep/records/site';

export function hasMap(site: Site, level: Level): boolean {
  return level.imageId !== null || site.roomsOn(level.id).some(({ outline }) => outline.length > 0);
}
