import { expect, test } from 'vitest';
import { signed, withBonus } from '.';

test('a modifier is shown with its sign', () => {
  expect([3, 0, -1].map(signed)).toEqual(['+3', '+0', '−1']);
});

test('a bonus is added to dice only if there is one', () => {
  expect([4, 0, -1].map((bonus) => withBonus('d20', bonus))).toEqual(['d20+4', 'd20', 'd20-1']);
});
