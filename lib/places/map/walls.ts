// A room's walls, and the places in them where a doorway would fit.
import type { Point } from '@/lib/prep/records/room';
import type { Bounds } from './drawing';
import {
  boundsOf,
  directionTo,
  distance,
  nearestOn,
  sidesOf,
  signedArea,
  stepFrom,
} from './shapes';

export interface Doorway {
  at: Point;
  /** A step of one square, out of the room. */
  outward: Point;
}

export interface Wall {
  side: [Point, Point];
  outward: Point;
}

export interface Spot extends Doorway {
  /** Squares from the middle of its wall. */
  offCentre: number;
}

export interface Shell {
  outline: Point[];
  bounds: Bounds;
  walls: Wall[];
  spots: Spot[];
}

/** A wall a mile long is not worth trying square by square. */
const MOST_SPOTS = 60;

/** How far along the wall each doorway would be. A wall that follows the grid has one to a square. */
function placesAlong([from, to]: [Point, Point]): number[] {
  const length = distance(from, to);
  const axis = from[1] === to[1] ? 0 : 1;
  const followsGrid = from[0] === to[0] || from[1] === to[1];
  const start = from[axis] * Math.sign(to[axis] - from[axis]);
  const first = followsGrid ? Math.ceil(start) - start + 0.5 : (length % 1) / 2 + 0.5;
  const stride = Math.ceil(length / MOST_SPOTS);
  const places: number[] = [];
  for (let place = first; place <= length - 0.499; place += stride) places.push(place);
  return places.length > 0 ? places : [length / 2];
}

function spotsOn({ side, outward }: Wall): Spot[] {
  const [from, to] = side;
  const length = distance(from, to);
  return placesAlong(side).map((place) => ({
    at: stepFrom(from, [to[0] - from[0], to[1] - from[1]], place / length),
    outward,
    offCentre: Math.abs(place - length / 2),
  }));
}

function shellFrom(outline: Point[]): Shell {
  const turn = signedArea(outline) < 0 ? -1 : 1;
  const walls = sidesOf(outline)
    .filter(([from, to]) => distance(from, to) > 0)
    .map((side) => {
      const [x, y] = directionTo(...side);
      return { side, outward: stepFrom([0, 0], [y, -x], turn) };
    });
  return { outline, bounds: boundsOf(outline), walls, spots: walls.flatMap(spotsOn) };
}

const shells = new WeakMap<Point[], Shell>();

/** Null for a room that is not on the map. */
export function shellOf(outline: Point[]): Shell | null {
  const shell = shells.get(outline) ?? shellFrom(outline);
  shells.set(outline, shell);
  return shell.walls.length > 0 ? shell : null;
}

/** The point of the room's walls that is nearest to this one. */
export function doorwayNear({ walls }: Shell, point: Point): Doorway {
  return walls
    .map(({ side, outward }) => ({ at: nearestOn(...side, point), outward }))
    .reduce((best, next) => (distance(next.at, point) < distance(best.at, point) ? next : best));
}
