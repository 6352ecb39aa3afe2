import { expect, test } from 'vitest';
import { formatCr, levelForXp, parseCr, xpForCr, xpForLevel } from './experience';

test('XP follows CR, and a harmless creature gives none', () => {
  expect([0, 0.125, 9, 30].map((cr) => xpForCr(cr, true))).toEqual([10, 25, 5000, 155_000]);
  expect([0, 1].map((cr) => xpForCr(cr, false))).toEqual([0, 200]);
  expect(() => xpForCr(31, true)).toThrow('not a challenge rating');
});

test('a level is reached at exactly its XP', () => {
  expect([-5, 299, 300, 355_000, 9e6].map(levelForXp)).toEqual([1, 1, 2, 20, 20]);
  expect([1, 5, 20, 21].map(xpForLevel)).toEqual([0, 6500, 355_000, Infinity]);
});

test('a CR is written as a fraction, and read either way', () => {
  expect([0, 0.125, 0.5, 12].map(formatCr)).toEqual(['0', '1/8', '1/2', '12']);
  expect(['1/4', '0.25', ' 3 ', '1/3', '31', ''].map(parseCr)).toEqual([
    0.25,
    0.25,
    3,
    null,
    null,
    null,
  ]);
});
