// An exit with no path finds its own place among the others, so it may jump when one of them goes.
import { isSame } from '@/lib/prep/change';
import type { Point, Room } from '@/lib/prep/records/room';
import { courseOf } from '../map/courses';
import { findSite, type Site, type Way } from '../site';

/** Pinning one exit can unsettle another, though seldom twice over. */
const MOST_ROUNDS = 4;

function withRooms(site: Site, rooms: Room[]): Site {
  const { record, levels, sections } = site;
  const records = [record, ...levels, ...sections, ...rooms];
  return findSite(new Map(records.map((each) => [each.id, each])), record.id) ?? site;
}

/** The path that holds it where it is. It is on its holder's map, so says nothing of another level. */
function pathOf(site: Site, way: Way): Point[] {
  const { from, path } = courseOf(site, way);
  return path.length > 0 || !from ? path : [from.at];
}

/** `rooms` are the site's after an edit. Each exit that would move is given the path that it had. */
export function withExitsPinned(site: Site, rooms: Room[]): Room[] {
  const before = new Map(site.ways.map((way) => [way.id, way]));
  let pinned = rooms;
  for (let round = 0; round < MOST_ROUNDS; round += 1) {
    const edited = withRooms(site, pinned);
    const pins = new Map(
      edited.ways.flatMap((way) => {
        const old = before.get(way.id);
        const path = old && way.exit.path.length === 0 ? pathOf(site, old) : [];
        return path.length === 0 || isSame(path, pathOf(edited, way))
          ? []
          : [[way.exit, path] as const];
      }),
    );
    if (pins.size === 0) break;
    pinned = pinned.map((room) => {
      if (!room.exits.some((exit) => pins.has(exit))) return room;
      const exits = room.exits.map((exit) => ({ ...exit, path: pins.get(exit) ?? exit.path }));
      return { ...room, exits };
    });
  }
  return pinned;
}
