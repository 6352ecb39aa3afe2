// Where each exit lies on the map. Secret exits are laid last, and round all the others, so
// nothing that players are shown would be any different without them.
import type { Exit, Point, Room } from '@/lib/prep/records/room';
import type { Site, Way } from '../site';
import { bentJoins, joinAlong, straightJoins, withoutRepeats, type Join } from './joins';
import {
  boundsOf,
  centreOf,
  contains,
  directionTo,
  distance,
  legsOf,
  meeting,
  overlap,
  stepFrom,
} from './shapes';
import { doorwayNear, shellOf, type Doorway, type Shell } from './walls';

export interface Course {
  /** In the room that holds the exit. Null if that room is not on a map. */
  from: Doorway | null;
  to: Doorway | null;
  /** The middle of its passage. Empty in a shared wall, and for an exit that leaves the map. */
  path: Point[];
}

/** One level while it is being laid out. */
interface Ground {
  /** Rooms that only a secret leads to are left out, or a detour would give them away. */
  obstacles: Shell[];
  taken: Map<string, Point[]>;
}

const NOWHERE: Course = { from: null, to: null, path: [] };
/** The room that a flight of stairs needs beyond its wall. */
const LANDING = 3;
const MOST_TRIES = 150;

function isFree({ taken }: Ground, room: Room, { at }: Doorway, gap: number): boolean {
  return (taken.get(room.id) ?? []).every((other) => distance(other, at) >= gap);
}

function take({ taken }: Ground, room: Room, { at }: Doorway): void {
  taken.set(room.id, [...(taken.get(room.id) ?? []), at]);
}

function isClear(shells: Shell[], path: Point[]): boolean {
  const [first, second, last, lastButOne] = [path[0], path[1], path.at(-1), path.at(-2)];
  if (!first || !second || !last || !lastButOne) return true;
  // Its own doorways are not in its way.
  const legs = legsOf([
    stepFrom(first, directionTo(first, second), 0.05),
    ...path.slice(1, -1),
    stepFrom(last, directionTo(last, lastButOne), 0.05),
  ]);
  const bounds = boundsOf(path);
  return !shells.some(
    (shell) =>
      overlap(shell.bounds, bounds) &&
      shell.walls.some(({ side }) => legs.some((leg) => meeting(...leg, side) !== null)),
  );
}

function covers({ bounds, outline }: Shell, point: Point): boolean {
  const [x, y] = point;
  return (
    x > bounds.left &&
    x < bounds.right &&
    y > bounds.top &&
    y < bounds.bottom &&
    contains(outline, point)
  );
}

interface Options {
  from: Shell;
  to: Shell;
  straight: Join[];
  bent?: Join[];
}

const knownOptions = new WeakMap<Exit, Options>();

function optionsFor(exit: Exit, from: Shell, to: Shell): Options {
  const known = knownOptions.get(exit);
  if (known?.from === from && known.to === to) return known;
  const options = { from, to, straight: straightJoins(from, to).slice(0, MOST_TRIES) };
  knownOptions.set(exit, options);
  return options;
}

function chooseJoin(ground: Ground, way: Way, far: Room, from: Shell, to: Shell): Join {
  if (way.exit.path.length > 0) return joinAlong(from, to, way.exit.path);
  const hasRoom = (join: Join, gap: number): boolean =>
    isFree(ground, way.from, join.from, gap) && isFree(ground, far, join.to, gap);
  const isOpen = ({ path }: Join): boolean =>
    isClear([from, to], path) && isClear(ground.obstacles, path);
  const bestOf = (joins: Join[]): Join | undefined =>
    joins.find((join) => hasRoom(join, 1.9) && isOpen(join)) ??
    joins.find((join) => hasRoom(join, 0.9) && isOpen(join));

  const options = optionsFor(way.exit, from, to);
  const straight = bestOf(options.straight);
  if (straight) return straight;
  options.bent ??= bentJoins(from, to).slice(0, MOST_TRIES);
  const all = [...options.straight, ...options.bent];
  return (
    bestOf(options.bent) ??
    all.find((join) => hasRoom(join, 0.9)) ??
    all[0] ??
    joinAlong(from, to, [])
  );
}

/** For an exit with no far end on this map: the middle of a wall that nothing else wants. */
function freeDoorway(ground: Ground, room: Room, shell: Shell): Doorway {
  const taken = ground.taken.get(room.id) ?? [];
  const spots = shell.spots
    .map((spot) => {
      const elbowRoom = Math.min(6, ...taken.map((other) => distance(other, spot.at)));
      return { spot, worth: elbowRoom < 0.9 ? -Infinity : elbowRoom - spot.offCentre * 1.5 };
    })
    .sort((one, other) => other.worth - one.worth || 0)
    .map(({ spot }) => spot);
  const best = spots.find(
    (spot) =>
      isFree(ground, room, spot, 0.9) &&
      isClear(ground.obstacles, [spot.at, stepFrom(spot.at, spot.outward, LANDING)]) &&
      !ground.obstacles.some((other) => covers(other, stepFrom(spot.at, spot.outward, 0.5))),
  );
  const { at, outward } = best ?? spots[0] ?? doorwayNear(shell, centreOf(shell.outline));
  return { at, outward };
}

function layOut(site: Site, levelId: string): Map<string, Course> {
  const rooms = site.roomsOn(levelId);
  const isOpenly = ({ id }: Room): boolean => site.waysOf(id).some(({ exit }) => !exit.isSecret);
  const ground: Ground = {
    obstacles: rooms.filter(isOpenly).flatMap(({ outline }) => shellOf(outline) ?? []),
    taken: new Map(),
  };
  const shellHere = (room: Room | null): Shell | null =>
    room && site.levelOf(room).id === levelId ? shellOf(room.outline) : null;

  /** Those with the least choice go first. */
  function turnOf(way: Way): number {
    const isJoin = shellHere(way.from) && shellHere(way.to);
    const freedom = way.exit.path.length > 0 ? 0 : isJoin ? 1 : 2;
    return freedom + (way.exit.isSecret ? 3 : 0);
  }

  function courseFor(way: Way): Course {
    const [from, to] = [shellHere(way.from), shellHere(way.to)];
    if (from && to && way.to) return chooseJoin(ground, way, way.to, from, to);
    const [start, ...rest] = way.exit.path;
    if (from && start) {
      const doorway = doorwayNear(from, start);
      const path = withoutRepeats([doorway.at, ...rest]);
      return { from: doorway, to: null, path: way.to || path.length < 2 ? [] : path };
    }
    return {
      from: from && freeDoorway(ground, way.from, from),
      to: to && way.to && freeDoorway(ground, way.to, to),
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
    if (course.from) take(ground, way.from, course.from);
    if (course.to && way.to) take(ground, way.to, course.to);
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
