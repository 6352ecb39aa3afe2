import { expect, test } from 'vitest';
import { typedNumber } from './typed-number';

test.each([
  [' 12 ', 12],
  ['−3', -3],
  ['6,500', 6500],
  ['1,200,000', 1_200_000],
  ['', null],
  ['1,5', NaN],
  ['1.5', NaN],
  ['12 HP', NaN],
])('%j is read as %s', (text, number) => {
  expect(typedNumber(text)).toBe(number);
});
