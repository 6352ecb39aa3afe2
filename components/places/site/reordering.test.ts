import { expect, test } from 'vitest';
import { reordering } from './reordering';

test('levels that share a number can still be put in order', () => {
  const levels = ['attic', 'ground', 'cellar'].map((id) => ({ kind: 'level', id, number: 1 }));
  const numbers = reordering(levels, levels[1], -1).map(({ id, after }) => [id, after.number]);
  expect(numbers).toEqual([
    ['attic', 2],
    ['cellar', 3],
  ]);
  expect(reordering(levels, levels[0], -1)).toBeNull();
  expect(reordering(levels, levels[2], 1)).toBeNull();
});
