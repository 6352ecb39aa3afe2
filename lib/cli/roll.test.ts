import { expect, test } from 'vitest';
import { roll } from './roll';
import { printedBy } from './testing/printed-by';

test('each roll is a line of working', () => {
  const lines = printedBy(() => roll('2d1+3 # club', { times: '2' })).split('\n');
  expect(lines).toEqual(['2d1 (1, 1) + 3 = 5  # club', '2d1 (1, 1) + 3 = 5  # club']);
});

test('a seed repeats its totals', () => {
  const totals = (seed) =>
    JSON.parse(printedBy(() => roll('d100', { times: '20', seed, json: true }))).totals;
  expect(totals('a')).toHaveLength(20);
  expect(totals('a')).toEqual(totals('a'));
  expect(totals('a')).not.toEqual(totals('b'));
});

test.each(['0', '100001', '1.5', '-1', 'many', ''])('--times "%s" is refused', (times) => {
  expect(() => roll('d6', { times })).toThrow('from 1 to 100,000');
});
