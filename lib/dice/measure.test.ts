import { expect, test } from 'vitest';
import { averageOf, diceRange, hasDice } from '.';

test.each([
  ['2d6+3', 5, 15],
  ['d6-d4', -3, 5],
  ['4dF', -4, 4],
  ['d66', 11, 66],
  ['4d6kh3', 3, 18],
  ['d6rr<3', 3, 6],
  ['d6ro<3', 1, 6],
  ['2d6min3', 6, 12],
  ['d6!', 1, Infinity],
  ['2d6!kh1', 1, 6],
  ['12/(d3-1)', 6, 12],
  ['2-in-6', 0, 1],
])('%s runs from %d to %d', (text, min, max) => {
  expect(diceRange(text)).toEqual({ min, max });
});

test('an average rounds down, and exists only for a plain sum', () => {
  expect(['1d8+3', '2d6', '1d4 - 1', '5', '3d6x10'].map(averageOf)).toEqual([7, 7, 1, 5, 105]);
  expect(() => averageOf('4d6kh3')).toThrow('plain sum');
});

test('text has dice if it can be rolled and throws at least one', () => {
  const texts = ['d20', '1-in-6', '5', '3 goblins', '0d6', 'd1!', 'goblin', ''];
  expect(texts.filter(hasDice)).toEqual(['d20', '1-in-6']);
});
