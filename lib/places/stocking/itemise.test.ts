import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededDice } from '@/lib/dice';
import { PLAIN_COINS, settingsSchema } from '@/lib/prep/campaign';
import { hoardSchema, MAX_GOLD, worthOf } from '@/lib/prep/records/hoard';
import { itemise } from './itemise';

const rate = fc.oneof(fc.integer({ min: 1, max: 12 }), fc.integer({ min: 1, max: 10_000 }));
const coinSettings = fc
  .tuple(fc.array(fc.record({ count: rate, gold: rate }), { maxLength: 7 }), rate)
  .map(([others, count]) => [...others, { count, gold: 1 }])
  .map((coins) => coins.map((coin, place) => ({ ...coin, name: `coin ${place}` })))
  .map((hoardCoins) => settingsSchema.parse({ hoardCoins }).hoardCoins);
const sums = fc.oneof(
  fc.integer({ min: 1, max: 30 }),
  fc.integer({ min: 1, max: 20_000 }),
  fc.integer({ min: 1, max: MAX_GOLD }),
  fc.constant(MAX_GOLD),
);

test('any sum in any coinage adds up exactly, in lines that can be stored', () => {
  const addsUp = fc.property(sums, coinSettings, fc.nat(), (gold, coins, seed) => {
    const lines = itemise(gold, coins, seededDice(seed));
    expect(worthOf({ lines })).toBe(gold);
    expect(hoardSchema.shape.lines.parse(lines)).toEqual(lines);
    expect(new Set(lines.map(({ name }) => name)).size).toBe(lines.length);
    for (const { type, name, count, worth } of lines) {
      expect(worth).toBeGreaterThan(0);
      // Goods are priced by the piece, and coins at their rate.
      const coin = coins.find((each) => each.name === name);
      if (type === 'coins') expect(count * coin.gold).toBe(worth * coin.count);
      else expect(worth % count).toBe(0);
    }
  });
  fc.assert(addsUp, { seed: 11, numRuns: 400 });
});

test('nothing is no lines', () => {
  expect(itemise(0, PLAIN_COINS, seededDice(1))).toEqual([]);
});

test('an ordinary hoard is a short, varied list, with no cartload of copper', () => {
  const dice = seededDice('ordinary');
  const hoards = Array.from({ length: 300 }, (_, n) => itemise(50 + n * 15, PLAIN_COINS, dice));
  const lines = hoards.flat();
  const smallChange = lines.filter(({ name }) => /^(silver|copper) pieces$/.test(name));
  expect(Math.max(...hoards.map(({ length }) => length))).toBeLessThanOrEqual(7);
  expect(smallChange.length).toBeGreaterThan(200);
  expect(Math.max(...smallChange.map(({ count }) => count))).toBeLessThanOrEqual(3000);
  expect(new Set(lines.map(({ type }) => type)).size).toBe(3);
  expect(new Set(lines.map(({ name }) => name)).size).toBeGreaterThan(50);
});
