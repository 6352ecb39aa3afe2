// Where each exit lies on the map. Secret exits are laid last, and round all the others, so
// nothing that players are shown would be any different without them.
import type { Point, Room } from '@/lib/prep/records/room';
import type { Site, Way } from '../site';
import { withoutRepeats } from './joins';
import { chooseJoin, freeDoorway, take, type Layout } from './placing';
import { doorwayNear, shellOf, type Doorway, type Shell } from './walls';

export interface Course {
  /** In the room that holds the exit. Null if that room is not on a map. */
  from: Doorway | null;
  to: Doorway | null;
  /** The middle of its passage. Empty in a shared wall, and for an exit that leaves the map. */
  path: Point[];
}

const NOWHERE: Course = { from: null, to: null, path: [] };

function layOut(site: Site, levelId: string): Map<string, Course> {
  const rooms = site.roomsOn(levelId);
  const isOpenly = ({ id }: Room): boolean => site.waysOf(id).some(({ exit }) => !exit.isSecret);
  const layout: Layout = {
    obstacles: rooms.filter(isOpenly).flatMap(({ outline }) => shellOf(outline) ?? []),
    taken: new Map(),
  };
  const shellHere = (room: Room | null): Shell | null =>
    room && site.levelOf(room).id === levelId ? shellOf(room.outline) : null;

  /** Those with the least choice go first. */
  function turnOf(way: Way): number {
    const isPinned = shellHere(way.from) && way.exit.path.length > 0;
    const isJoin = shellHere(way.from) && shellHere(way.to);
    const freedom = isPinned ? 0 : isJoin ? 1 : 2;
    return freedom + (way.exit.isSecret ? 3 : 0);
  }

  function courseFor(way: Way): Course {
    const [from, to] = [shellHere(way.from), shellHere(way.to)];
    if (from && to && way.to) return chooseJoin(layout, way, way.to, from, to);
    const [start, ...rest] = way.exit.path;
    if (from && start) {
      const doorway = doorwayNear(from, start);
      const path = withoutRepeats([doorway.at, ...rest]);
      return { from: doorway, to: null, path: way.to || path.length < 2 ? [] : path };
    }
    return {
      from: from && freeDoorway(layout, way.from, from),
      to: to && way.to && freeDoorway(layout, way.to, to),
      path: [],
    };
  }

  // By id, so that giving rooms new keys moves no door.
  const ways = [...new Set(rooms.flatMap(({ id }) => site.waysOf(id)))]
    .map((way) => ({ way, turn: turnOf(way) }))
    .sort((one, other) => one.turn - other.turn || (one.way.id < other.way.id ? -1 : 1));
  const courses = new Map<string, Course>();
  for (const { way } of ways) {
    const course = courseFor(way);
    if (course.from) take(layout, way.from, course.from);
    if (course.to && way.to) take(layout, way.to, course.to);
    courses.set(way.id, course);
  }
  return courses;
}

/** A level is laid out once for each edit, and not for each command. */
const layouts = new WeakMap<Site, Map<string, Map<string, Course>>>();

function courseNear(site: Site, room: Room, way: Way): Course {
  const levelId = site.levelOf(room).id;
  const levels = layouts.get(site) ?? new Map<string, Map<string, Course>>();
  const courses = levels.get(levelId) ?? layOut(site, levelId);
  layouts.set(site, levels.set(levelId, courses));
  return courses.get(way.id) ?? NOWHERE;
}

/** Each doorway is on the map of its own room's level. */
export function courseOf(site: Site, way: Way): Course {
  const { from, path } = courseNear(site, way.from, way);
  return { from, to: way.to && courseNear(site, way.to, way).to, path };
}

/** The exit's doorway in one of its rooms. */
export function doorwayIn(site: Site, way: Way, room: Room): Doorway | null {
  const course = courseNear(site, room, way);
  return way.from.id === room.id ? course.from : course.to;
}
