import { expect, test } from 'vitest';
import { seededDice } from '@/lib/dice';
import { PLAIN_COINS } from '@/lib/prep/campaign';
import { editedLine, itemisedAround, worthOfLines, worthIn } from './hoard-draft';

const SILVER = { type: 'coins', name: 'silver pieces', count: 200, worth: 20 };
const RING = { type: 'gear', name: 'Seal ring', count: 1, worth: 70, isLocked: true };

test('a reroll keeps the locked lines, and makes up the rest of the sum', () => {
  const lines = itemisedAround([SILVER, RING], 500, PLAIN_COINS, seededDice(1));
  expect(lines[0]).toBe(RING);
  expect(lines).not.toContain(SILVER);
  expect(worthOfLines(lines)).toBe(500);
  expect(itemisedAround([SILVER, RING], 5, PLAIN_COINS, seededDice(1))).toEqual([RING]);
});

test('an edit locks a line, and a known coin’s count and worth follow each other', () => {
  const edited = (change) => editedLine(SILVER, change, PLAIN_COINS);
  expect(edited({ count: 355 })).toEqual({ ...SILVER, count: 355, worth: 35, isLocked: true });
  expect(edited({ worth: 7 })).toMatchObject({ count: 70, worth: 7 });
  expect(edited({ name: 'cowries' })).toMatchObject({ count: 200, worth: 20 });
  expect(edited({ isLocked: false })).toEqual({ ...SILVER, isLocked: false });
});

test.each([
  ['640', 640],
  ['1,200', 1200],
  [' 500 GP ', 500],
  ['3d6 x 100 gold', 1200],
  ['', null],
  ['1,20', NaN],
  ['12.5', NaN],
  ['gp', NaN],
  ['2d6 sp', NaN],
  ['2-in-6', NaN],
])('a worth typed as %j is %d', (typed, worth) => {
  expect(worthIn(typed, () => 4)).toBe(worth);
});
