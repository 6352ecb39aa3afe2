import { expect, test } from 'vitest';
import { rectangle } from '@/lib/places/testing/keep';
import { encloses, overlap } from './spans';

const HALL = rectangle(0, 0, 6, 4);
const ELL = [
  [0, 0],
  [6, 0],
  [6, 2],
  [2, 2],
  [2, 6],
  [0, 6],
];

test.each([
  ['a shared wall', HALL, rectangle(6, 1, 3, 2), false],
  ['a shared corner', HALL, rectangle(6, 4, 3, 2), false],
  ['a room in the crook of another', ELL, rectangle(2, 2, 4, 4), false],
  [
    'a shared slanting wall',
    [
      [0, 0],
      [3, 0],
      [0, 7],
    ],
    [
      [3, 0],
      [3, 7],
      [0, 7],
    ],
    false,
  ],
  ['walls in line', HALL, rectangle(5, 0, 3, 4), true],
  ['a cross', HALL, rectangle(2, -2, 1, 8), true],
  [
    'a spike',
    HALL,
    [
      [9, 0],
      [5.9, 1],
      [9, 4],
    ],
    true,
  ],
  ['one inside', HALL, rectangle(1, 1, 1, 1), true],
  ['the same outline', HALL, HALL, true],
])('%s', (_name, one, other, isOverlap) => {
  expect([overlap(one, other), overlap(other, one)]).toEqual([isOverlap, isOverlap]);
});

test('an outline encloses only what lies wholly within it', () => {
  expect(encloses(HALL, rectangle(0, 0, 2, 2))).toBe(true);
  expect(encloses(rectangle(0, 0, 2, 2), HALL)).toBe(false);
  expect(
    encloses(ELL, [
      [1, 1],
      [6, 1],
      [1, 6],
    ]),
  ).toBe(false);
});
