// A plan while it is being made. A square is named by its top left corner.
import type { Point } from '@/lib/prep/records/room';

export type PlanStyle = 'built' | 'caves';

export type Form = 'box' | 'round' | 'octagon' | 'cross' | 'ell' | 'apse' | 'cave';

export const EAST: Point = [1, 0];
export const SOUTH: Point = [0, 1];
export const WEST: Point = [-1, 0];
export const NORTH: Point = [0, -1];
export const HEADINGS = [EAST, SOUTH, WEST, NORTH];

/** A square's length of straight wall, where a doorway could go. */
export interface Port {
  /** The square just outside it. */
  outside: Point;
  outward: Point;
}

/** It has the whole of its bounding box to itself, and its ports are on that box. */
export interface Chamber {
  form: Form;
  corner: Point;
  width: number;
  height: number;
  outline: Point[];
  ports: Port[];
}

export interface Link {
  from: Chamber;
  to: Chamber;
  /** Where it leaves `from`, and where it enters `to`. */
  ports: [Port, Port];
  /** Its corridor, in order. None for a doorway in a shared wall. */
  squares: Point[];
  /** Every chamber can be reached without it. */
  isLoop: boolean;
}

export function step([x, y]: Point, [across, down]: Point, count = 1): Point {
  return [x + across * count, y + down * count];
}

export function isOpposite(one: Point, other: Point): boolean {
  return one[0] + other[0] === 0 && one[1] + other[1] === 0;
}

export function middleOfSquare(square: Point): Point {
  return step(square, [0.5, 0.5]);
}

export function doorwayOf({ outside, outward }: Port): Point {
  return step(middleOfSquare(outside), outward, -0.5);
}

export function middleOf({ corner, width, height }: Chamber): Point {
  return step(corner, [width, height], 0.5);
}

export function areaOf({ width, height }: Chamber): number {
  return width * height;
}

export function rounded([x, y]: Point): Point {
  // Adding 0 turns -0, which JSON cannot hold, into 0.
  return [Math.round(x * 100) / 100 + 0, Math.round(y * 100) / 100 + 0];
}

export function movedBy(chamber: Chamber, by: Point): Chamber {
  return {
    ...chamber,
    corner: step(chamber.corner, by),
    outline: chamber.outline.map((point) => step(point, by)),
    ports: chamber.ports.map(({ outside, outward }) => ({ outside: step(outside, by), outward })),
  };
}
