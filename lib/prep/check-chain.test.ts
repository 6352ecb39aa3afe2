import { expect, test } from 'vitest';
import { typedChance } from './check-chain';
import { checkSchema } from './records/check';

test.each([
  ['2 in 6', 2],
  [' 1-in-6', 1],
  ['3/6', 3],
  ['4', 4],
  ['', null],
  ['2 in 8', NaN],
  ['often', NaN],
])('“%s” is a chance of %s', (text, chance) => expect(typedChance(text)).toBe(chance));

test.each([
  [{ in6: 6 }, 'Type a chance from 1 in 6 to 5 in 6.'],
  [{ in6: NaN }, 'Type a chance from 1 in 6 to 5 in 6.'],
  [{ using: 'Stealth', dc: 120 }, 'A DC is at most 99.'],
  [{ using: 'Stealth', dc: null }, 'Give it a DC, as a whole number.'],
])('a roll of %o is refused in its own terms', (attempt, message) => {
  const { error } = checkSchema.safeParse({ kind: 'check', id: 'a', name: 'Door', attempt });
  expect(error.issues.map((issue) => issue.message)).toEqual([message]);
});
