import type { Point } from '@/lib/prep/records/room';
import { distance, nearestOn, sidesOf } from '../map/shapes';

export type Side = [Point, Point];

/** A thousandth of a square is finer than a pixel on any picture, and keeps stored figures short. */
export function tidy([x, y]: Point): Point {
  // Adding zero turns -0 into 0, as storing it would.
  return [Math.round(x * 1000) / 1000 + 0, Math.round(y * 1000) / 1000 + 0];
}

/** Where a wall may go: on a plan that is a crossing of the grid, and on a picture anywhere. */
export function snap([x, y]: Point, isOnGrid: boolean): Point {
  return tidy(isOnGrid ? [Math.round(x), Math.round(y)] : [x, y]);
}

/** A passage is one square wide, so on a plan its bends lie in the middles of squares. */
export function snapBend([x, y]: Point, isOnGrid: boolean): Point {
  return tidy(isOnGrid ? [Math.floor(x) + 0.5, Math.floor(y) + 0.5] : [x, y]);
}

export function plus([x, y]: Point, [across, down]: Point): Point {
  return tidy([x + across, y + down]);
}

export function minus([x, y]: Point, [across, down]: Point): Point {
  return [x - across, y - down];
}

export function partWay([start, end]: Side, share: number): Point {
  const [across, down] = minus(end, start);
  return plus(start, [across * share, down * share]);
}

/** The item nearest to the pointer, if any is within its reach. */
export function closest<Item>(
  items: readonly Item[],
  distanceOf: (item: Item) => number,
  reach = Infinity,
): Item | undefined {
  let best: Item | undefined;
  let least = reach;
  for (const item of items) {
    const gap = distanceOf(item);
    if (gap < least) [best, least] = [item, gap];
  }
  return best;
}

export function distanceTo(side: Side, point: Point): number {
  return distance(nearestOn(...side, point), point);
}

export function nearestOnWall(outline: readonly Point[], point: Point): Point {
  const feet = sidesOf(outline).map((side) => nearestOn(...side, point));
  return closest(feet, (foot) => distance(foot, point)) ?? point;
}
