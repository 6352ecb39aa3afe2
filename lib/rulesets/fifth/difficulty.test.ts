import { expect, test } from 'vitest';
import { gaugeEncounter, rateEncounter } from './difficulty';

const foes = (count, xp) => Array.from({ length: count }, () => ({ xp }));

test('a threshold reached exactly counts, and the working is shown', () => {
  expect(rateEncounter([1, 1, 1, 1], foes(4, 50))).toMatchObject({
    rating: 'deadly',
    working: [
      '4 foes: 200 XP',
      '× 2 for 4 foes against 4 heroes: 400 adjusted XP',
      'Thresholds: easy 100, medium 200, hard 300, deadly 400',
      '200 XP among 4 heroes: 50 each',
    ],
  });
});

test.each([
  [2, 1, 37],
  [3, 1, 25],
  [6, 1, 12],
  [2, 15, 1875],
])('%i heroes against %i foes of 25 XP face %i adjusted XP', (heroes, count, adjustedXp) => {
  expect(rateEncounter(Array(heroes).fill(3), foes(count, 25)).adjustedXp).toBe(adjustedXp);
});

test('a fight with an empty side is trivial and pays nobody', () => {
  expect(rateEncounter([], foes(2, 50))).toMatchObject({ rating: 'trivial', xpEach: 0 });
  expect(rateEncounter([1], [])).toMatchObject({ rating: 'trivial', xpEach: 0 });
});

test('the gauge has the same rating, and a band for each threshold', () => {
  expect(gaugeEncounter([3, 3, 3, 2], foes(2, 275))).toMatchObject({
    label: 'Hard',
    isDangerous: false,
    score: 825,
    bands: [
      { label: 'Trivial', from: 0 },
      { label: 'Easy', from: 275 },
      { label: 'Medium', from: 550 },
      { label: 'Hard', from: 825 },
      { label: 'Deadly', from: 1400 },
    ],
  });
});

test.each([
  [0, 0, '100 adjusted XP short of Easy. It stays Trivial with one more foe of up to 99 XP.'],
  [1, 100, '100 adjusted XP short of Medium. It stays Easy with one more foe of up to 33 XP.'],
  [
    2,
    50,
    '50 adjusted XP short of Medium. Any further foe gets there, as the multiplier rises to × 2.',
  ],
  [4, 50, 'Exactly at the threshold for Deadly.'],
  [1, 450, '50 adjusted XP past Deadly.'],
  [1, 1100, '700 adjusted XP past Deadly: 2.7 times its threshold.'],
])('%i foes of %i XP leave four new heroes this room: %s', (count, xp, room) => {
  expect(gaugeEncounter([1, 1, 1, 1], foes(count, xp)).room.join(' ')).toBe(room);
});

test('a foe worth the spare XP keeps the band, and one worth a point more does not', () => {
  let tried = 0;
  for (const heroes of [1, 2, 4, 6]) {
    for (let count = 0; count <= 16; count++) {
      const [levels, present] = [Array(heroes).fill(7), foes(count, 25)];
      const { label, room } = gaugeEncounter(levels, present);
      const spare = Number(/up to ([\d,]+)/.exec(room.join())?.[1].replaceAll(',', ''));
      if (Number.isNaN(spare)) continue;
      tried++;
      expect(gaugeEncounter(levels, [...present, { xp: spare }]).label).toBe(label);
      expect(gaugeEncounter(levels, [...present, { xp: spare + 1 }]).label).not.toBe(label);
    }
  }
  expect(tried).toBeGreaterThan(50);
});

test('the gauge sets the fight against a day of adventuring, hero by hero', () => {
  expect(gaugeEncounter([3, 3, 3, 2], foes(1, 1050)).working.at(-1)).toBe(
    '25% of an adventuring day’s 4,200 adjusted XP',
  );
});
