// Outlines read one row at a time, which serves both to compare them and to fill them.
import { crossingsAt, sidesOf } from '@/lib/places/map/shapes';
import type { Point } from '@/lib/prep/records/room';

/** From left to right. */
export type Span = [number, number];

/** Less than this is the rounding of two walls that were drawn as one. */
const HAIR = 1e-6;

/** The stretches of one row that lie inside an outline. */
export function spansAt(outline: Point[], y: number): Span[] {
  const crossings = crossingsAt(outline, y);
  return crossings.flatMap((x, place): Span[] =>
    place % 2 ? [[crossings[place - 1] ?? x, x]] : [],
  );
}

function straddles([[fromX, fromY], [toX, toY]]: [Point, Point], ends: [Point, Point]): boolean {
  const side = ([x, y]: Point): number => (toX - fromX) * (y - fromY) - (toY - fromY) * (x - fromX);
  const sides = ends.map(side);
  return Math.min(...sides) < -HAIR && Math.max(...sides) > HAIR;
}

function wallsCross(one: Point[], other: Point[]): boolean {
  const walls = sidesOf(other);
  return sidesOf(one).some((edge) =>
    walls.some((wall) => straddles(edge, wall) && straddles(wall, edge)),
  );
}

/** Where no walls cross, one row between each two corners tells all that the others would. */
function tellingRows(one: Point[], other: Point[]): number[] {
  const rows = [...new Set([...one, ...other].map(([, y]) => y))].sort((a, b) => a - b);
  return rows.slice(1).map((y, place) => (y + (rows[place] ?? y)) / 2);
}

/** They share some floor, and not just a wall. */
export function overlap(one: Point[], other: Point[]): boolean {
  const sharesRow = (y: number): boolean => {
    const spans = spansAt(other, y);
    return spansAt(one, y).some(([left, right]) =>
      spans.some(([from, to]) => Math.min(right, to) - Math.max(left, from) > HAIR),
    );
  };
  return wallsCross(one, other) || tellingRows(one, other).some(sharesRow);
}

export function encloses(outer: Point[], inner: Point[]): boolean {
  const holdsRow = (y: number): boolean => {
    const spans = spansAt(outer, y);
    return spansAt(inner, y).every(([left, right]) =>
      spans.some(([from, to]) => from <= left + HAIR && to >= right - HAIR),
    );
  };
  return !wallsCross(outer, inner) && tellingRows(outer, inner).every(holdsRow);
}
