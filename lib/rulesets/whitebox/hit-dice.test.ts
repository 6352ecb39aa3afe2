import { expect, test } from 'vitest';
import { hitDiceForHp, hitDiceOrder, hitDiceSchema, readHitDice, wholeHitDice } from './hit-dice';

test.each([
  ['1/2', 0.5, 0, 0],
  ['1-1', 1, -1, 0],
  ['1', 1, 0, 1],
  ['1+1', 1, 1, 1],
  ['2-1', 2, -1, 2],
  ['4+1', 4, 1, 4],
  ['15', 15, 0, 15],
])('%s is %d dice and %i, and counts as %i', (written, dice, plus, whole) => {
  expect(readHitDice(written)).toEqual({ dice, plus });
  expect(wholeHitDice(readHitDice(written))).toBe(whole);
});

test.each([
  [3, '3'],
  [' 4 + 1 ', '4+1'],
  ['1−1', '1-1'],
  ['½', '1/2'],
])('%j is stored as %s', (typed, stored) => {
  expect(hitDiceSchema.parse(typed)).toBe(stored);
});

test.each(['', '0', '2d6', '4+', '1/3', '100', 2.5, -1])('%j is refused', (typed) => {
  const { error } = hitDiceSchema.safeParse(typed);
  expect(error.issues[0].message).toBe('Write hit dice as 3, 1-1, 4+1 or 1/2.');
});

test('they sort by dice, and then by what is added', () => {
  const order = (written) => hitDiceOrder(readHitDice(written));
  const sorted = ['10', '1+3', '2', '1', '1/2', '1-1'].sort((a, b) => order(a) - order(b));
  expect(sorted).toEqual(['1/2', '1-1', '1', '1+3', '2', '10']);
});

test.each([
  [1, '1/2'],
  [3, '1'],
  [7, '2'],
  [20, '6'],
  [9999, '99'],
])('%i HP suggest %s', (hp, written) => {
  expect(hitDiceForHp(hp)).toBe(written);
});
