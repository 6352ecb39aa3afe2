import { expect, test } from 'vitest';
import { systemDice } from './system-dice';

test('a real die shows each of its faces and no other', () => {
  const faces = new Set(Array.from({ length: 1000 }, () => systemDice(4)));
  expect([...faces].sort()).toEqual([1, 2, 3, 4]);
});
