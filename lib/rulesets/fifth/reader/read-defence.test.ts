import { expect, test } from 'vitest';
import { readDefence } from '.';

test.each([
  ['Fire', ['fire'], false],
  ['cold, acid, and force damage', ['cold', 'acid', 'force'], false],
  ['slashing and piercing from nonmagical attacks', ['slashing', 'piercing'], true],
  ['slashing from non-magical weapons that aren’t silvered', ['slashing'], true],
  ['slashing from nonmagical attacks while in shadow', [], false],
  ['fire while wet', [], false],
])('the defence "%s"', (text, types, nonmagicalOnly) => {
  expect(readDefence(text)).toEqual({ text, types, nonmagicalOnly });
});

test('a full stop after a defence makes no difference', () => {
  expect(readDefence('Fire.').types).toEqual(['fire']);
});
