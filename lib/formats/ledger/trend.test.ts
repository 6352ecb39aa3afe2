import { expect, it } from 'vitest';
import { MOST_POINTS, trendOf } from './trend';

function receipt(sessionId, ...changes) {
  const lines = changes.map(([holder, kind, amount]) => ({ holder, kind, amount }));
  return { sessionId, body: { name: 'Entry', at: 0, lines } };
}

const RECEIPTS = [
  receipt(null, ['pim', 'xp', 900], ['purse', 'coin', 500]),
  receipt('first', ['isolde', 'xp', 1000], ['isolde', 'coin', 20]),
  receipt('first', ['pim', 'item', 1]),
  receipt('second', ['purse', 'coin', -100], ['pim', 'coin', 40]),
];

const balances = (filter) => trendOf(RECEIPTS, filter).map(({ xp, coin }) => [xp, coin]);

it("follows the leading hero's XP and everyone's coin", () => {
  expect(balances({})).toEqual([
    [900, 500],
    [1000, 520],
    [1000, 460],
  ]);
});

it('follows one hero', () => {
  expect(balances({ holder: 'pim' })).toEqual([
    [900, 0],
    [900, 40],
  ]);
});

it('starts a session from the balances before it', () => {
  expect(balances({ sessionId: 'second' })).toEqual([[1000, 460]]);
});

it('thins a long campaign, and keeps both ends', () => {
  const points = trendOf(Array(5000).fill(receipt(null, ['purse', 'coin', 1])), {});
  expect(points).toHaveLength(MOST_POINTS);
  expect([points[0].coin, points.at(-1).coin]).toEqual([1, 5000]);
});
