import type { Point } from '@/lib/prep/records/room';
import { courseOf } from '../map/courses';
import { distance, legsOf } from '../map/shapes';
import type { Site, Way } from '../site';
import { closest, distanceTo } from './points';

/** What one level's map shows of an exit. */
export function traceOf(site: Site, way: Way, levelId: string): { doors: Point[]; path: Point[] } {
  const { from, to, path } = courseOf(site, way);
  const startsHere = site.levelOf(way.from).id === levelId;
  const endsHere = way.to !== null && site.levelOf(way.to).id === levelId;
  const doorways = [startsHere && from, endsHere && to];
  return {
    doors: doorways.flatMap((doorway) => (doorway ? [doorway.at] : [])),
    path: startsHere ? path : [],
  };
}

/** The exit whose door or passage is under the pointer. */
export function wayAt(site: Site, levelId: string, point: Point, reach: number): Way | undefined {
  function gapTo(way: Way): number {
    const { doors, path } = traceOf(site, way, levelId);
    return Math.min(
      ...doors.map((door) => distance(door, point)),
      ...legsOf(path).map((leg) => distanceTo(leg, point)),
    );
  }
  const ways = site.roomsOn(levelId).flatMap(({ id }) => site.waysOf(id));
  // A passage is a square wide, however small the pointer's own reach.
  return closest(ways, gapTo, Math.max(0.5, reach));
}
