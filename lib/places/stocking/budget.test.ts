import fc from 'fast-check';
import { expect, it } from 'vitest';
import { diceRange } from '@/lib/dice';
import { findSite } from '../site';
import { keepPrep } from '../testing/keep';
import { hoardIn, warren } from '../testing/warren';
import { budgetDiceOf, budgetOf, splitByWeight } from './budget';

it('rolls 10 x Nd6 for level N, unless the depth or the dice are given', () => {
  const site = findSite(keepPrep(), 'keep');
  const [ground, below] = site.levels;
  const rangeOf = (level) => diceRange(budgetDiceOf(site, level));
  expect(rangeOf(ground)).toEqual({ min: 10, max: 60 });
  expect(rangeOf(below)).toEqual({ min: 20, max: 120 });
  expect(rangeOf({ ...ground, depth: 5 })).toEqual({ min: 50, max: 300 });
  expect(rangeOf({ ...below, treasureDice: '2d4' })).toEqual({ min: 2, max: 8 });
});

it.each([
  [500, [1, 1, 1], [167, 167, 166]],
  [1000, [3, 0, 1], [750, 0, 250]],
  [10, [0, 0], [5, 5]],
  [10, [1, 2], [3, 7]],
])('splits %i by %j into %j', (total, weights, parts) => {
  expect(splitByWeight(total, weights)).toEqual(parts);
});

it('loses nothing to rounding, and keeps each part within 1 of its exact share', () => {
  const weighing = fc.array(fc.integer({ min: 1, max: 1000 }), { minLength: 1, maxLength: 12 });
  const property = fc.property(fc.nat(500_000_000), weighing, (total, weights) => {
    const parts = splitByWeight(total, weights);
    const whole = weights.reduce((sum, weight) => sum + weight);
    expect(parts.reduce((sum, part) => sum + part)).toBe(total);
    parts.forEach((part, place) => {
      expect(Math.abs(part - (total * weights[place]) / whole)).toBeLessThan(1);
    });
  });
  fc.assert(property, { seed: 1974, numRuns: 300 });
});

it('counts a hoard against its own section, taken or not', () => {
  const more = [hoardIn('r0', 1200), hoardIn('r1', 300)];
  const { kit, site, level } = warren({ weights: [1, 3], treasure: 8, more });
  const budget = budgetOf(site, level, { ...kit.state, hoardsTaken: ['hoard-r1'] });
  expect(budget).toMatchObject({ allowed: 4000, placed: 1500, taken: 300, left: 2500 });
  expect(budget.sections).toMatchObject([
    { share: 1000, placed: 1200, taken: 0, left: -200 },
    { share: 3000, placed: 300, taken: 300, left: 2700 },
  ]);
});
