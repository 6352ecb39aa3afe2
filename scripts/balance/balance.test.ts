import { expect, test } from 'vitest';
import { seededDice } from '@/lib/dice';
import { ATLAS_FIGHTS } from './atlas-fights';
import { playFight } from './play-fight';
import { measure, missOf, TRIALS } from './trials';

const bookOneAt = (wanted) => TRIALS.filter(({ book, tier }) => book === 1 && tier === wanted);
const boss = bookOneAt('basic').at(-1);

test('all 35 of the atlas’s combats are played, nine of them in book 1', () => {
  expect(ATLAS_FIGHTS).toHaveLength(35);
  expect(TRIALS.filter(({ tier }) => tier === 'basic')).toHaveLength(35);
  expect(bookOneAt('master')).toHaveLength(9);
});

// So few runs catch only a bad drift. `npm run balance` holds the content to its real targets.
test.each(bookOneAt('basic'))('$planned.name is winnable at Basic, and costs HP', (trial) => {
  const { wonPercent, hpLostPercent } = measure(trial, 12, 1);
  expect(wonPercent).toBeGreaterThanOrEqual(50);
  expect(hpLostPercent).toBeGreaterThan(trial === boss ? 40 : 8);
});

test.each(bookOneAt('master'))('$planned.name is lost at Master', (trial) => {
  expect(measure(trial, 2, 1).wonPercent).toBe(0);
});

test('a seed gives the same figures every time, and another seed gives others', () => {
  const figuresFrom = (...seeds) => seeds.map((seed) => measure(boss, 1, seed));
  const figures = figuresFrom(1, 2, 3);
  expect(figuresFrom(1, 2, 3)).toEqual(figures);
  expect(figuresFrom(4, 5, 6)).not.toEqual(figures);
});

test('a fight that runs out of rounds is lost, though the Company still stands', () => {
  const { isWon, rounds, hpLost } = playFight(boss, seededDice(1), 1);
  expect({ isWon, rounds }).toEqual({ isWon: false, rounds: 1 });
  expect(hpLost).toBeLessThan(1);
});

test.each([
  ['basic', 70, null],
  ['basic', 69.5, 'under 70%'],
  ['master', 10, null],
  ['master', 10.5, 'over 10%'],
  ['advanced', 0, null],
])('at %s, winning %d per cent is a miss of: %s', (tier, wonPercent, miss) => {
  expect(missOf(tier, wonPercent)).toBe(miss);
});
