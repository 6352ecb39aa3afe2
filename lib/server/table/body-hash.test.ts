import { expect, test } from 'vitest';
import { bodyHashOf } from './body-hash';

const hashOf = (command, realDice = false) => bodyHashOf({ command, realDice });

test('the order of fields makes no difference to a body, and anything else does', () => {
  const hash = hashOf({ type: 'actor.set', targetIds: ['a', 'b'], changes: { hp: 1, ac: 2 } });
  const shuffled = { changes: { ac: 2, hp: 1 }, targetIds: ['a', 'b'], type: 'actor.set' };
  expect(hashOf(shuffled)).toBe(hash);
  expect(hashOf(shuffled, true)).not.toBe(hash);
  expect(hashOf({ ...shuffled, targetIds: ['b', 'a'] })).not.toBe(hash);
  expect(hashOf({ ...shuffled, changes: { ac: 1, hp: 2 } })).not.toBe(hash);
});
