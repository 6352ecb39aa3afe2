// What the plan's strokes are made with. Everything is in squares.
import type { Point } from '@/lib/prep/records/room';

/** From 0 up to 1. */
export type Chance = () => number;

/** The same wobbles for the same shape, wherever on the map it lies. */
export function chanceFor(points: Point[], salt: number): Chance {
  const [startX, startY] = points[0] ?? [0, 0];
  let state = salt;
  for (const [x, y] of points) {
    state = Math.imul(state, 31) + Math.round((x - startX) * 8);
    state = Math.imul(state, 31) + Math.round((y - startY) * 8);
  }
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    return (Math.imul(state ^ (state >>> 15), 2246822519) >>> 0) / 2 ** 32;
  };
}

export function spell([x, y]: Point): string {
  return `${Math.round(x * 100) / 100} ${Math.round(y * 100) / 100}`;
}

export function line(points: Point[]): string {
  return points.length > 0 ? `M${points.map(spell).join('L')}` : '';
}

export function loop(points: Point[]): string {
  return points.length > 0 ? `${line(points)}Z` : '';
}

export function circle([x, y]: Point, radius: number): string {
  const arc = `a${spell([radius, radius])} 0 1 1`;
  const width = Math.round(radius * 200) / 100;
  return `M${spell([x - radius, y])}${arc} ${width} 0${arc} ${-width} 0Z`;
}

/** Places points by how far they are ahead of `at`, and how far to its right. */
export function facing(
  [x, y]: Point,
  [runX, runY]: Point,
): (ahead: number, aside: number) => Point {
  return (ahead, aside) => [x + runX * ahead - runY * aside, y + runY * ahead + runX * aside];
}

export interface Stretch {
  from: Point;
  run: Point;
  length: number;
}

export function stretchesOf(points: Point[]): Stretch[] {
  return points.flatMap((from, place) => {
    const to = points[place + 1] ?? from;
    const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
    const run: Point = [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
    return length > 0 ? { from, run, length } : [];
  });
}

export function wallsOf(outline: Point[]): Stretch[] {
  return stretchesOf([...outline, ...outline.slice(0, 1)]);
}

/** So that the room is always on a wall's right. */
export function clockwise(outline: Point[]): Point[] {
  const area = wallsOf(outline).reduce(
    (sum, { from, run, length }) => sum + (from[0] * run[1] - from[1] * run[0]) * length,
    0,
  );
  return area < 0 ? outline.toReversed() : outline;
}

/** A clockwise outline, drawn in from its walls. */
export function inset(outline: Point[], by: number): Point[] {
  const walls = wallsOf(outline);
  return walls.map(({ from, run }, place) => {
    const before = walls.at(place - 1)?.run ?? run;
    // A sharp corner would throw its point a long way.
    const reach = by / Math.max(0.5, 1 + run[0] * before[0] + run[1] * before[1]);
    return [from[0] - (run[1] + before[1]) * reach, from[1] + (run[0] + before[0]) * reach];
  });
}

/** Whether a point is inside the room, and at least `margin` from every wall. */
export function hasRoomAt(walls: Stretch[], [x, y]: Point, margin: number): boolean {
  let isInside = false;
  for (const { from, run, length } of walls) {
    const ahead = Math.max(0, Math.min(length, (x - from[0]) * run[0] + (y - from[1]) * run[1]));
    if (Math.hypot(from[0] + run[0] * ahead - x, from[1] + run[1] * ahead - y) < margin)
      return false;
    const spans = from[1] > y !== from[1] + run[1] * length > y;
    if (spans && from[0] + ((y - from[1]) / run[1]) * run[0] > x) isInside = !isInside;
  }
  return isInside;
}

/** Even steps along a stretch, about `gap` apart. One of great length takes longer steps. */
export function stepsAlong({ length }: Stretch, gap: number): number[] {
  const count = Math.min(400, Math.max(1, Math.round(length / gap)));
  return Array.from({ length: count }, (_, step) => (step * length) / count);
}
