import type { Point } from '@/lib/prep/records/room';

/** A square of a grid, by its top left corner. As a number, it can be kept in a set. */
export type Square = number;

/** No square is further than this from 0, across or down. */
export const REACH = 4000;

const ROW = 4 * REACH;

export function squareAt(x: number, y: number): Square {
  return (y + 2 * REACH) * ROW + x + 2 * REACH;
}

function cornerOf(square: Square): Point {
  return [(square % ROW) - 2 * REACH, Math.floor(square / ROW) - 2 * REACH];
}

/** Half way between the middles of two squares: the wall that they share, or one's own middle. */
export function between(one: Square, other: Square): Point {
  const [[x1, y1], [x2, y2]] = [cornerOf(one), cornerOf(other)];
  return [(x1 + x2 + 1) / 2, (y1 + y2 + 1) / 2];
}

export const STEPS = { north: -ROW, east: 1, south: ROW, west: -1 };

export function besides(square: Square): Square[] {
  return Object.values(STEPS).map((step) => square + step);
}

export function squaresOfBox(x: number, y: number, width: number, height: number): Square[] {
  return Array.from({ length: width * height }, (_, place) =>
    squareAt(x + (place % width), y + Math.floor(place / width)),
  );
}

/** Clockwise from the north. */
const AROUND = [-ROW, 1 - ROW, 1, ROW + 1, ROW, ROW - 1, -1, -1 - ROW];

/** Whether a shape stays free of holes and pinches with this square: it must touch in one stretch. */
export function fitsOnto(shape: ReadonlySet<Square>, square: Square): boolean {
  const touches = AROUND.map((step) => shape.has(square + step));
  return touches.filter((isIn, place) => isIn && !touches.at(place - 1)).length <= 1;
}

/** Straight runs keep only their ends. */
export function withoutStraights(points: Point[], isClosed = false): Point[] {
  return points.filter((_, place) => {
    const before = isClosed ? points.at(place - 1) : points[place - 1];
    const after = points[isClosed ? (place + 1) % points.length : place + 1];
    return !before || !after || (before[0] !== after[0] && before[1] !== after[1]);
  });
}

/** The outer wall of some squares, clockwise. */
export function outlineOf(squares: readonly Square[]): Point[] {
  const inside = new Set(squares);
  const onward = new Map<Square, Square>();
  for (const square of squares) {
    const corners = [square, square + 1, square + ROW + 1, square + ROW];
    besides(square).forEach((beside, side) => {
      if (!inside.has(beside)) onward.set(corners[side]!, corners[(side + 1) % 4]!);
    });
  }
  const wall = new Set([squares.reduce((first, square) => Math.min(first, square))]);
  // A set's loop takes in what is added to it on the way.
  for (const corner of wall) wall.add(onward.get(corner) ?? corner);
  return withoutStraights([...wall].map(cornerOf), true);
}
