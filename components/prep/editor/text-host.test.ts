import { expect, test } from 'vitest';
import { named } from './text-host';

test.each([
  ['The recap', 'the recap'],
  ['GM notes', 'GM notes'],
])('%j follows a verb as %j', (label, words) => {
  expect(named({ label })).toBe(words);
});
