import { expect, test } from 'vitest';
import { notationOf, readSum } from './formula';

const variables = (path) => ({ mod: -1, prof: 3 })[path];

test.each([
  ['1d6 + @mod', '1d6-1'],
  ['(@prof)d8[fire] − @mod', '3d8+1'],
  ['max(1, @mod) + floor(@prof / 2) * 2', '3'],
  ['2 + (1d4 + 1)', '1d4+3'],
])('%s is %s', (formula, notation) => {
  expect(notationOf(readSum(formula, variables))).toBe(notation);
});

test.each(['@scale.rogue.sneak', '2 * (1d6)', '1 / 0', '((1', 'alert(1)'])(
  '%s is no sum',
  (formula) => {
    expect(readSum(formula, variables)).toBeUndefined();
  },
);
