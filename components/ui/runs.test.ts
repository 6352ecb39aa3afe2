import { expect, test } from 'vitest';
import { runsOf } from './runs';

test.each([
  ['', []],
  ['aabaa', ['aa', 'b', 'aa']],
  ['a..a', ['a', '.', '.', 'a']],
])('"%s" falls into runs, and a dot has no kind', (letters, runs) => {
  const found = runsOf([...letters], (letter) => (letter === '.' ? null : letter));
  expect(found.map((run) => run.join(''))).toEqual(runs);
});
