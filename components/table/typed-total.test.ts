import { expect, test } from 'vitest';
import { whyImpossible } from './typed-total';

test.each([
  ['1d8+2', 77, '1d8+2 comes to between 3 and 10, with the +2.'],
  ['1d8+2', 2, '1d8+2 comes to between 3 and 10, with the +2.'],
  ['2d4', 9, '2d4 comes to between 2 and 8.'],
  ['1d8+2', 3, null],
  ['1d8+2', 10, null],
  ['1d4-5', 0, null],
])('%s typed as %i', (notation, total, reason) => {
  expect(whyImpossible(notation, total)).toBe(reason);
});
