import { expect, test } from 'vitest';
import { figureIn, withFigure } from './house-figures';

const ON_A_SIX = { key: 'guardedTimes', place: 5 };

test("one figure of a list becomes the GM's, and typing ours again keeps nothing", () => {
  const own = withFigure({ xpPerGold: 2 }, ON_A_SIX, 10);
  expect(own).toEqual({ xpPerGold: 2, guardedTimes: [1, 2, 2, 3, 3, 10] });
  expect([figureIn(own, ON_A_SIX), figureIn({}, ON_A_SIX)]).toEqual([10, 4]);
  expect(withFigure(own, ON_A_SIX, 4)).toEqual({ xpPerGold: 2 });
});

test.each([NaN, -1, 101, 1.5])('%d is refused with the range', (typed) => {
  expect(withFigure({}, ON_A_SIX, typed)).toBe('Use a whole number from 0 to 100.');
});
