// Finds one exit a place among the rooms, and among the exits that have been placed before it.
import type { Exit, Point, Room } from '@/lib/prep/records/room';
import type { Way } from '../site';
import type { Bounds } from './drawing';
import { bentJoins, joinAlong, straightJoins, type Join } from './joins';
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
import { doorwayNear, type Doorway, type Shell } from './walls';

/** One level while it is being laid out, as one exit sees it. */
export interface Layout {
  /** The rooms there that this exit must keep out of. A detour would give any other away. */
  obstaclesIn(bounds: Bounds): Shell[];
  taken: Map<string, Point[]>;
}

/**
 * The rock that a flight of stairs wants beyond its wall, and to either side, so as not to seem
 * to lead into a neighbour. The last is the least that it needs.
 */
const LANDINGS = [
  { depth: 8, aside: 1.4 },
  { depth: 5, aside: 1.4 },
  { depth: 5, aside: 0 },
  { depth: 3, aside: 0 },
];
const MOST_TRIES = 150;
/** Between two doorways of a room: a square of wall if there is space, or else none. */
const APART = 1.9;
const SIDE_BY_SIDE = 0.9;

function isFree({ taken }: Layout, room: Room, { at }: Doorway, gap: number): boolean {
  return (taken.get(room.id) ?? []).every((other) => distance(other, at) >= gap);
}

export function take({ taken }: Layout, room: Room, { at }: Doorway): void {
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

export function chooseJoin(layout: Layout, way: Way, far: Room, from: Shell, to: Shell): Join {
  if (way.exit.path.length > 0) return joinAlong(from, to, way.exit.path);
  const hasRoom = (join: Join, gap: number): boolean =>
    isFree(layout, way.from, join.from, gap) && isFree(layout, far, join.to, gap);
  const isOpen = ({ path }: Join): boolean =>
    isClear([from, to], path) && isClear(layout.obstaclesIn(boundsOf(path)), path);
  const bestOf = (joins: Join[]): Join | undefined =>
    joins.find((join) => hasRoom(join, APART) && isOpen(join)) ??
    joins.find((join) => hasRoom(join, SIDE_BY_SIDE) && isOpen(join));

  const options = optionsFor(way.exit, from, to);
  const straight = bestOf(options.straight);
  if (straight) return straight;
  options.bent ??= bentJoins(from, to).slice(0, MOST_TRIES);
  const all = [...options.straight, ...options.bent];
  return (
    bestOf(options.bent) ??
    all.find((join) => hasRoom(join, SIDE_BY_SIDE)) ??
    all[0] ??
    joinAlong(from, to, [])
  );
}

function facesRock(
  layout: Layout,
  { at, outward }: Doorway,
  depth: number,
  aside: number,
): boolean {
  return [...new Set([0, -aside, aside])].every((shift) => {
    const start = stepFrom(at, [-outward[1], outward[0]], shift);
    const line = [start, stepFrom(start, outward, depth)];
    const near = layout.obstaclesIn(boundsOf(line));
    return (
      isClear(near, line) && !near.some((other) => covers(other, stepFrom(start, outward, 0.5)))
    );
  });
}

/** For an exit with no far end on this map: the middle of a wall that nothing else wants. */
export function freeDoorway(layout: Layout, room: Room, shell: Shell): Doorway {
  const taken = layout.taken.get(room.id) ?? [];
  const spots = shell.spots
    .map((spot) => {
      const elbowRoom = Math.min(6, ...taken.map((other) => distance(other, spot.at)));
      return {
        spot,
        worth: elbowRoom < SIDE_BY_SIDE ? -Infinity : elbowRoom - spot.offCentre * 1.5,
      };
    })
    .sort((one, other) => other.worth - one.worth || 0)
    .map(({ spot }) => spot);
  const free = spots.filter((spot) => isFree(layout, room, spot, SIDE_BY_SIDE));
  let best: Doorway | undefined;
  for (const { depth, aside } of LANDINGS) {
    best ??= free.find((spot) => facesRock(layout, spot, depth, aside));
  }
  const { at, outward } = best ?? spots[0] ?? doorwayNear(shell, centreOf(shell.outline));
  return { at, outward };
}
