import { expect, test } from 'vitest';
import { formatCoins, parseCoins } from './coins';

const COINS = [
  { code: 'pp', worth: 1000, everyday: false },
  { code: 'gp', name: 'gold', worth: 100, everyday: true },
  { code: 'sp', name: 'silver', worth: 10, everyday: true },
  { code: 'cp', worth: 1, everyday: true },
];

test.each([
  [0, '0 gp'],
  [1850, '18 gp 5 sp'],
  [120_003, '1,200 gp 3 cp'],
  [-15, '−1 sp 5 cp'],
])('%i is told as %s', (amount, text) => {
  expect(formatCoins(amount, COINS)).toBe(text);
});

test.each([
  ['', 0],
  ['12', 1200],
  ['0.07', 7],
  ['40 Gold', 4000],
  ['3 gold pieces and 2 silver', 320],
  ['1,200GP', 120_000],
  ['2 pp, 18 gp and 5 sp + 1 cp', 3851],
])('"%s" is read as %i', (text, amount) => {
  expect(parseCoins(text, COINS)).toBe(amount);
});

test.each(['0.5 cp', '-3', '5 gp 3', '3 ducats', '1,20', 'lots', '9'.repeat(17)])(
  '"%s" is no sum of money',
  (text) => {
    expect(parseCoins(text, COINS)).toBeNull();
  },
);
