import fc from 'fast-check';
import { expect, test } from 'vitest';
import { splitEvenly } from './split';

test.each([
  [100, [1, 1, 1], [33, 33, 33], 1],
  [100, [1, 1, 0.5, 0], [40, 40, 20, 0], 0],
  [100, [100, 100, 50], [40, 40, 20], 0],
  [30, [0.1, 0.2], [10, 20], 0],
  [-10, [1, 1, 1], [-4, -4, -4], 2],
  [7, [0], [0], 7],
  [7, [], [], 7],
])('%i in shares of %j is %j, with %i over', (total, shares, amounts, remainder) => {
  expect(splitEvenly(total, shares)).toEqual({ amounts, remainder });
});

test('less than one apiece is ever left over', () => {
  const anyShares = fc.array(fc.integer({ min: 1, max: 300 }), { minLength: 1 });
  const property = fc.property(fc.maxSafeNat(), anyShares, (total, shares) => {
    const { remainder } = splitEvenly(total, shares);
    expect(remainder).toBeGreaterThanOrEqual(0);
    expect(remainder).toBeLessThan(shares.length);
  });
  fc.assert(property, { seed: 1 });
});
