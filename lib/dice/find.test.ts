import { expect, test } from 'vitest';
import { findDice } from '.';

test('dice are found whole, with their place and notation', () => {
  expect(findDice('It burns for 10 (2d6 + 3), then d4.')).toEqual([
    { start: 17, end: 24, notation: '2d6+3' },
    { start: 32, end: 34, notation: '1d4' },
  ]);
});

test.each([
  ['a purse of 3d6 × 10 sp or 2d4x1,000 cp', ['3d6 × 10', '2d4x1,000']],
  ['1d8 − 1 and 1d6+1d4+2 more', ['1d8 − 1', '1d6+1d4+2']],
  ['a 2-in-6 chance; roll d% or 4d6kh3', ['2-in-6', 'd%', '4d6kh3']],
  ['Everyone takes 2d6!', ['2d6']],
  ['roll 2d6!+1', ['2d6!+1']],
  ['a 1d4-hour wait', ['1d4']],
  ['1d6\n- 2 ropes', ['1d6']],
  ['1d6 + 2nd wave', ['1d6']],
  ['Room D6, the old6 gate, a d20s bag, 3rd6, café2d6, 1.5d6, d0, 5000d6', []],
])('in %j', (prose, found) => {
  expect(findDice(prose).map(({ start, end }) => prose.slice(start, end))).toEqual(found);
});
