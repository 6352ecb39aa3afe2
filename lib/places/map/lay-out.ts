// Finds each exit of a level its place. Secret exits are laid last, and round all the others, so
// nothing that players are shown would be any different without them.
import type { Point, Room } from '@/lib/prep/records/room';
import type { Way } from '../site';
import { withoutRepeats } from './joins';
import { indexObstacles } from './obstacles';
import { chooseJoin, freeDoorway, take, type Layout } from './placing';
import { doorwayNear, shellOf, type Doorway, type Shell } from './walls';
import { OPEN_WING } from './wings';

export interface Course {
  /** In the room that holds the exit. Null if that room is not on a map. */
  from: Doorway | null;
  to: Doorway | null;
  /** The middle of its passage. Empty in a shared wall, and for an exit that leaves the map. */
  path: Point[];
}

/** By the ids of their ways. */
export type Courses = Map<string, Course>;

/** What stands on one level. */
export interface Floor {
  rooms: Room[];
  ways: Way[];
  wingOf(room: Room | null): string;
}

export function layOut({ rooms, ways, wingOf }: Floor): Courses {
  const here = new Set(rooms);
  const taken: Layout['taken'] = new Map();
  const obstaclesIn = indexObstacles(
    rooms.flatMap((room) => {
      const shell = shellOf(room.outline);
      return shell ? { shell, wing: wingOf(room) } : [];
    }),
  );
  const shellHere = (room: Room | null): Shell | null =>
    room && here.has(room) ? shellOf(room.outline) : null;

  /** Those with the least choice go first. */
  function turnOf(way: Way): number {
    const isPinned = shellHere(way.from) && way.exit.path.length > 0;
    const isJoin = shellHere(way.from) && shellHere(way.to);
    const freedom = isPinned ? 0 : isJoin ? 1 : 2;
    return freedom + (way.exit.isSecret ? 3 : 0);
  }

  function layoutFor({ from, to }: Way): Layout {
    const wings = [OPEN_WING, wingOf(from), wingOf(to)];
    return {
      taken,
      obstaclesIn: (bounds) =>
        obstaclesIn(bounds).flatMap(({ shell, wing }) => (wings.includes(wing) ? shell : [])),
    };
  }

  function courseFor(layout: Layout, way: Way): Course {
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
  const inTurn = ways
    .map((way) => ({ way, turn: turnOf(way) }))
    .sort((one, other) => one.turn - other.turn || (one.way.id < other.way.id ? -1 : 1));
  const courses = new Map<string, Course>();
  for (const { way } of inTurn) {
    const layout = layoutFor(way);
    const course = courseFor(layout, way);
    if (course.from) take(layout, way.from, course.from);
    if (course.to && way.to) take(layout, way.to, course.to);
    courses.set(way.id, course);
  }
  return courses;
}

/** All that `layOut` reads. Floors with the same signature have the same courses. */
export function signatureOf({ rooms, ways, wingOf }: Floor): string {
  return JSON.stringify([
    rooms.map((room) => [room.id, room.outline, wingOf(room)]),
    ways.map(({ id, from, to, exit }) => [
      id,
      from.id,
      to?.id,
      wingOf(from),
      wingOf(to),
      exit.isSecret,
      exit.path,
    ]),
  ]);
}
