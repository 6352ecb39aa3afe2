import { expect, test } from 'vitest';
import type { Point } from '@/lib/prep/records/room';
import { boundsOf, centreOf, contains, distanceToWalls, rectangle } from './shapes';

const U: Point[] = [
  [0, 0],
  [2, 0],
  [2, 6],
  [6, 6],
  [6, 0],
  [8, 0],
  [8, 8],
  [0, 8],
];

test('the hollow of a U is outside it', () => {
  expect(boundsOf(U)).toEqual({ left: 0, top: 0, right: 8, bottom: 8 });
  expect(contains(U, [1, 3])).toBe(true);
  expect(contains(U, [4, 3])).toBe(false);
});

test('a centre is the middle of a rectangle, and on the floor of a U', () => {
  expect(centreOf(rectangle({ left: 2, top: 4, right: 6, bottom: 7 }))).toEqual([4, 5.5]);
  expect(contains(U, centreOf(U))).toBe(true);
  expect(distanceToWalls(U, centreOf(U))).toBe(1);
});
