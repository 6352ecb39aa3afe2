import { expect, test } from 'vitest';
import * as z from 'zod';
import { plainLimit } from './plain-limits';

test.each([
  [z.int().nullable(), NaN, 'Use a whole number.'],
  [z.int(), null, 'Use a whole number.'],
  [z.int(), 1.5, 'Use a whole number.'],
  [z.int().max(1000), 1001, 'Use 1,000 at most.'],
  [z.int().min(2), 1, 'Use 2 at least.'],
  [z.number().positive(), 0, 'Use more than 0.'],
  [z.string().max(3), 'four', 'Use 3 characters at most.'],
  [z.string().min(1), '', 'It cannot be blank.'],
  [z.array(z.int()).max(1), [1, 2], 'Use 1 entry at most.'],
  [z.int().max(9, 'Nine is plenty.'), 10, 'Nine is plenty.'],
])('limit %# is a sentence', (schema, value, words) => {
  expect(schema.safeParse(value, { error: plainLimit }).error.issues[0].message).toBe(words);
});
