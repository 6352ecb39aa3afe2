import { expect, test } from 'vitest';
import { absorb } from './hit-points';

test.each([
  [0, { hp: 10, tempHp: 5, overflow: 0 }],
  [3, { hp: 10, tempHp: 2, overflow: 0 }],
  [8, { hp: 7, tempHp: 0, overflow: 0 }],
  [15, { hp: 0, tempHp: 0, overflow: 0 }],
  [21, { hp: 0, tempHp: 0, overflow: 6 }],
])('%i damage to 10 HP and 5 temporary HP leaves %j', (amount, left) => {
  expect(absorb({ hp: 10, tempHp: 5 }, amount)).toEqual(left);
});
