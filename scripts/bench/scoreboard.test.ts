import { expect, test } from 'vitest';
import { Scoreboard } from './scoreboard';

test('a figure at its target meets it', () => {
  const board = new Scoreboard();
  board.addRatio('Key', { milliseconds: 25, against: 5, most: 5 });
  board.addAmount('Script', 160, 160, 'kB');
  expect(board.isAllMet).toBe(true);
  expect(board.report().split('\n')).toEqual([
    'what     measured                at most',
    'Key      5.00× (25.0 / 5.0 ms)   5×        met',
    'Script   160.0 kB                160 kB    met',
    '',
    '2 of 2 targets met.',
  ]);
});

test.each([25.01, NaN])(
  '%d ms against 5 misses five times, however it is rounded',
  (milliseconds) => {
    const board = new Scoreboard();
    board.addAmount('Memory', 200, 300, 'MB');
    board.addRatio('Key', { milliseconds, against: 5, most: 5 });
    expect(board.isAllMet).toBe(false);
    expect(board.report()).toMatch(/MISSED\n\n1 of 2 targets met\.$/);
  },
);
