// Points and outlines, in squares. Down the page is positive.
import { clamp } from '@/lib/engine/numbers';
import type { Point } from '@/lib/prep/records/room';
import type { Bounds } from './drawing';

/** No points give the corner of the map. */
export function boundsOf(points: readonly Point[]): Bounds {
  const [startX, startY] = points[0] ?? [0, 0];
  const bounds = { left: startX, top: startY, right: startX, bottom: startY };
  for (const [x, y] of points) {
    bounds.left = Math.min(bounds.left, x);
    bounds.top = Math.min(bounds.top, y);
    bounds.right = Math.max(bounds.right, x);
    bounds.bottom = Math.max(bounds.bottom, y);
  }
  return bounds;
}

/** Clockwise from the top left. */
export function rectangle({ left, top, right, bottom }: Bounds): Point[] {
  return [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ];
}

export function grown({ left, top, right, bottom }: Bounds, by: number): Bounds {
  return { left: left - by, top: top - by, right: right + by, bottom: bottom + by };
}

/** Touching counts. */
export function overlap(one: Bounds, other: Bounds): boolean {
  return (
    one.left <= other.right &&
    other.left <= one.right &&
    one.top <= other.bottom &&
    other.top <= one.bottom
  );
}

export function distance(one: Point, other: Point): number {
  return Math.sqrt((other[0] - one[0]) ** 2 + (other[1] - one[1]) ** 2);
}

/** Rounded, so that a point is short to send and equal points compare equal. */
export function stepFrom(at: Point, direction: Point, squares: number): Point {
  const along = (axis: 0 | 1): number =>
    Math.round((at[axis] + direction[axis] * squares) * 1000) / 1000 + 0;
  return [along(0), along(1)];
}

/** A step of one square. */
export function directionTo(from: Point, to: Point): Point {
  return stepFrom([0, 0], [to[0] - from[0], to[1] - from[1]], 1 / (distance(from, to) || 1));
}

/** Each stretch of an open line. */
export function legsOf(path: readonly Point[]): [Point, Point][] {
  return path.slice(1).map((to, place) => [path[place] ?? to, to]);
}

export function sidesOf(outline: readonly Point[]): [Point, Point][] {
  return legsOf([...outline, ...outline.slice(0, 1)]);
}

/** Where the level line at `y` passes through the outline, from the left. */
export function crossingsAt(outline: readonly Point[], y: number): number[] {
  return sidesOf(outline)
    .filter(([from, to]) => from[1] > y !== to[1] > y)
    .map(([from, to]) => from[0] + ((y - from[1]) / (to[1] - from[1])) * (to[0] - from[0]))
    .sort((one, other) => one - other);
}

export function contains(outline: readonly Point[], [x, y]: Point): boolean {
  return crossingsAt(outline, y).filter((crossing) => crossing > x).length % 2 === 1;
}

export function nearestOn(from: Point, to: Point, point: Point): Point {
  const run: Point = [to[0] - from[0], to[1] - from[1]];
  const reach = (point[0] - from[0]) * run[0] + (point[1] - from[1]) * run[1];
  const share = reach / (run[0] ** 2 + run[1] ** 2 || 1);
  return stepFrom(from, run, clamp(share, 0, 1));
}

export function distanceToWalls(outline: readonly Point[], point: Point): number {
  return Math.min(
    ...sidesOf(outline).map(([from, to]) => distance(nearestOn(from, to, point), point)),
  );
}

/** How far down the room to look for its roomiest point, the likeliest first. */
const SOUNDINGS = [0.5, 0.375, 0.625, 0.25, 0.75, 0.125, 0.875];

function roomiestPoint(outline: readonly Point[]): Point {
  const { left, top, right, bottom } = boundsOf(outline);
  let best: Point = [(left + right) / 2, (top + bottom) / 2];
  let mostRoom = contains(outline, best) ? distanceToWalls(outline, best) : 0;
  for (const share of SOUNDINGS) {
    const y = top + (bottom - top) * share;
    const crossings = crossingsAt(outline, y);
    for (let place = 0; place + 1 < crossings.length; place += 2) {
      const point: Point = [((crossings[place] ?? 0) + (crossings[place + 1] ?? 0)) / 2, y];
      const room = distanceToWalls(outline, point);
      if (room > mostRoom * 1.2) [best, mostRoom] = [point, room];
    }
  }
  return best;
}

const centres = new WeakMap<readonly Point[], Point>();

/** A point well inside it, even if it is shaped like an L or a U. */
export function centreOf(outline: readonly Point[]): Point {
  const centre = centres.get(outline) ?? roomiestPoint(outline);
  centres.set(outline, centre);
  return centre;
}

/** Above 0 if the outline runs clockwise. */
export function signedArea(outline: readonly Point[]): number {
  return (
    sidesOf(outline).reduce((sum, [from, to]) => sum + from[0] * to[1] - to[0] * from[1], 0) / 2
  );
}

/** The share of the way from `start` to `end` at which that line meets the side, if it does. */
export function meeting(start: Point, end: Point, [from, to]: [Point, Point]): number | null {
  const [runX, runY] = [end[0] - start[0], end[1] - start[1]];
  const [sideX, sideY] = [to[0] - from[0], to[1] - from[1]];
  const turn = runX * sideY - runY * sideX;
  if (turn === 0) return null;
  const [gapX, gapY] = [from[0] - start[0], from[1] - start[1]];
  const share = (gapX * sideY - gapY * sideX) / turn;
  const shareOfSide = (gapX * runY - gapY * runX) / turn;
  return share >= 0 && share <= 1 && shareOfSide >= 0 && shareOfSide <= 1 ? share : null;
}
