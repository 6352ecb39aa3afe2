// The ways in which two rooms could be joined, the best first. Only their outlines have a say.
import { sumOf } from '@/lib/engine/numbers';
import type { Point } from '@/lib/prep/records/room';
import { contains, distance, grown, legsOf, meeting, rectangle, stepFrom } from './shapes';
import { doorwayNear, type Doorway, type Shell, type Spot } from './walls';

export interface Join {
  from: Doorway;
  to: Doorway;
  /** From one doorway to the other. Empty where they are one gap in a shared wall. */
  path: Point[];
}

/** Walls this close are one wall, as rooms outlined by hand seldom meet exactly. */
const ONE_WALL = 0.4;
/** A bend is as bad as this many more squares of corridor. */
const BEND = 3;
const SPOTS_TRIED = 16;
/** How far a corridor may swing out to get round something. */
const DETOURS = [1.5, 3.5];

function bare({ at, outward }: Doorway): Doorway {
  return { at, outward };
}

function cheapestFirst<Item>(items: Item[], costOf: (item: Item) => number): Item[] {
  return items
    .map((item) => ({ item, cost: costOf(item) }))
    .sort((one, other) => one.cost - other.cost)
    .map(({ item }) => item);
}

function lengthOf(path: Point[]): number {
  return sumOf(legsOf(path), (leg) => distance(...leg));
}

/** The middle of what the rooms have in common, or of the gap between them. */
function midway({ bounds: one }: Shell, { bounds: other }: Shell): Point {
  return [
    (Math.max(one.left, other.left) + Math.min(one.right, other.right)) / 2,
    (Math.max(one.top, other.top) + Math.min(one.bottom, other.bottom)) / 2,
  ];
}

function straightFrom(spot: Spot, to: Shell): Join | null {
  const { at, outward } = spot;
  const reach = Math.max(...rectangle(grown(to.bounds, 1)).map((corner) => distance(at, corner)));
  const [start, end] = [stepFrom(at, outward, -ONE_WALL), stepFrom(at, outward, reach)];
  const hits = to.walls.flatMap((wall) => {
    const faces = wall.outward[0] * outward[0] + wall.outward[1] * outward[1] < -0.6;
    const share = faces ? meeting(start, end, wall.side) : null;
    return share === null ? [] : { wall, gap: share * (reach + ONE_WALL) - ONE_WALL };
  });
  const [hit] = cheapestFirst(hits, ({ gap }) => gap);
  if (hit && hit.gap > ONE_WALL) {
    const far = { at: stepFrom(at, outward, hit.gap), outward: hit.wall.outward };
    return { from: bare(spot), to: far, path: [at, far.at] };
  }
  // One room may also overlap the other, or stand inside it.
  if (!hit && !contains(to.outline, stepFrom(at, outward, ONE_WALL))) return null;
  return { from: bare(spot), to: { at, outward: stepFrom([0, 0], outward, -1) }, path: [] };
}

function reversed({ from, to, path }: Join): Join {
  return { from: to, to: from, path: path.toReversed() };
}

function isSlanted({ path: [start, end] }: Join): boolean {
  return start !== undefined && end !== undefined && start[0] !== end[0] && start[1] !== end[1];
}

/** A door in a shared wall, or a corridor with no bend. */
export function straightJoins(from: Shell, to: Shell): Join[] {
  const middle = midway(from, to);
  const out = from.spots.flatMap((spot) => straightFrom(spot, to) ?? []);
  // A round room has no wall square to the grid, but its neighbour may.
  const back = out.every(isSlanted)
    ? to.spots.flatMap((spot) => straightFrom(spot, from) ?? [])
    : [];
  return cheapestFirst(
    [...out, ...back.map(reversed)],
    (join) =>
      lengthOf(join.path) + (isSlanted(join) ? BEND : 0) + distance(join.from.at, middle) / 4,
  );
}

/** The axis that a doorway mostly faces along, and which way. */
function facing({ outward }: Doorway): { axis: 0 | 1; sign: number } {
  const axis = Math.abs(outward[0]) >= Math.abs(outward[1]) ? 0 : 1;
  return { axis, sign: Math.sign(outward[axis]) };
}

/** The corners of each corridor, square to the grid, that could run between two doorways. */
function cornersBetween(from: Doorway, to: Doorway): Point[][] {
  const [out, back] = [facing(from), facing(to)];
  const { axis } = out;
  const moved = ([x, y]: Point, place: number): Point => (axis === 0 ? [place, y] : [x, place]);
  const ahead = (to.at[axis] - from.at[axis]) * out.sign;
  if (axis !== back.axis) {
    const behind = (from.at[back.axis] - to.at[back.axis]) * back.sign;
    return ahead >= 0.5 && behind >= 0.5 ? [[moved(from.at, to.at[axis])]] : [];
  }
  if (from.at[1 - axis] === to.at[1 - axis]) return [];
  const halfway = ahead >= 1 ? [Math.floor((ahead - 1) / 2) + 0.5] : [];
  const turns =
    out.sign === back.sign ? DETOURS.map((swing) => Math.max(ahead, 0) + swing) : halfway;
  return turns.map((turn) =>
    [from.at, to.at].map((at) => moved(at, from.at[axis] + turn * out.sign)),
  );
}

export function bentJoins(from: Shell, to: Shell): Join[] {
  const middle = midway(from, to);
  const likeliest = ({ spots }: Shell): Spot[] =>
    cheapestFirst(spots, ({ at, offCentre }) => distance(at, middle) + offCentre * 2).slice(
      0,
      SPOTS_TRIED,
    );
  const ends = likeliest(to);
  const options = likeliest(from).flatMap((start) =>
    ends.flatMap((end) =>
      cornersBetween(start, end).map((corners) => ({
        start,
        end,
        path: [start.at, ...corners, end.at],
      })),
    ),
  );
  return cheapestFirst(
    options,
    ({ start, end, path }) =>
      lengthOf(path) + path.length * BEND + (start.offCentre + end.offCentre) * 1.25,
  ).map(({ start, end, path }) => ({ from: bare(start), to: bare(end), path }));
}

/** A passage along the given line, its ends carried to the walls in case a room has moved. */
export function joinAlong(from: Shell, to: Shell, line: Point[]): Join {
  const start = doorwayNear(from, line[0] ?? midway(from, to));
  const end = doorwayNear(to, line.at(-1) ?? start.at);
  const path = withoutRepeats([start.at, ...line.slice(1, -1), end.at]);
  return { from: start, to: end, path: lengthOf(path) > ONE_WALL ? path : [] };
}

export function withoutRepeats(path: Point[]): Point[] {
  return path.filter(
    (point, place) => place === 0 || distance(point, path[place - 1] ?? point) > 0,
  );
}
