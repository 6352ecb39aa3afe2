import { expect, test } from 'vitest';
import { rateEncounter } from './difficulty';

const foes = (count, xp) => Array.from({ length: count }, () => ({ xp }));

test('a threshold reached exactly counts, and the working is shown', () => {
  expect(rateEncounter([1, 1, 1, 1], foes(4, 50))).toMatchObject({
    rating: 'deadly',
    working: [
      '4 foes: 200 XP',
      '× 2 for 4 foes against 4 heroes: 400 adjusted XP',
      'Thresholds: easy 100, medium 200, hard 300, deadly 400',
      '200 XP among 4 heroes: 50 each',
    ],
  });
});

test.each([
  [2, 1, 37],
  [3, 1, 25],
  [6, 1, 12],
  [2, 15, 1875],
])('%i heroes against %i foes of 25 XP face %i adjusted XP', (heroes, count, adjustedXp) => {
  expect(rateEncounter(Array(heroes).fill(3), foes(count, 25)).adjustedXp).toBe(adjustedXp);
});

test('a fight with an empty side is trivial and pays nobody', () => {
  expect(rateEncounter([], foes(2, 50))).toMatchObject({ rating: 'trivial', xpEach: 0 });
  expect(rateEncounter([1], [])).toMatchObject({ rating: 'trivial', xpEach: 0 });
});
