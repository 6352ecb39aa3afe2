import { expect, test } from 'vitest';
import { creatureSchema } from './creature';
import { acWords, figuresOf, otherAc } from './creature-figures';

const creature = (fields) => creatureSchema.parse({ id: 'it', name: 'It', ac: 12, ...fields });

test.each([
  ['1/2', { hp: 2, hpDice: '1d3', bonus: 0, save: 19, xp: 10 }],
  ['1-1', { hp: 2, hpDice: '1d6-1', bonus: 0, save: 19, xp: 10 }],
  ['1', { hp: 3, hpDice: '1d6', bonus: 1, save: 18, xp: 15 }],
  ['4+1', { hp: 15, hpDice: '4d6+1', bonus: 4, save: 15, xp: 120 }],
  ['15', { hp: 52, hpDice: '15d6', bonus: 15, save: 4, xp: 2900 }],
  ['20', { hp: 70, hpDice: '20d6', bonus: 15, save: 2, xp: 4400 }],
])('the figures of %s hit dice', (hitDice, figures) => {
  expect(figuresOf(creature({ hitDice }))).toEqual(figures);
});

test('XP from 1 to 12 hit dice', () => {
  const xp = Array.from({ length: 12 }, (_, at) => figuresOf(creature({ hitDice: at + 1 })).xp);
  expect(xp).toEqual([15, 30, 60, 120, 240, 400, 600, 800, 1100, 1400, 1700, 2000]);
});

test('a figure of its own stands, even at 0', () => {
  const own = { hp: 9, bonus: 0, save: 12, xp: 0 };
  expect(figuresOf(creature({ hitDice: 4, ...own }))).toEqual({ ...own, hpDice: '' });
});

test('a creature has one d6 attack unless it says otherwise', () => {
  expect(creature({ hitDice: 1 }).attacks).toMatchObject([{ count: 1, damage: '1d6' }]);
});

test('the two scales of AC add up to 19', () => {
  expect([10, 17, 2].map(otherAc)).toEqual([9, 2, 17]);
  expect(acWords(14)).toBe('14 [5]');
});
