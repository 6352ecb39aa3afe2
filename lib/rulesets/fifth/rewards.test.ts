import { expect, test } from 'vitest';
import { parseCoins } from '@/lib/engine/ledger/coins';
import { fifth } from './rules';
import { party, SHEET } from './testing';

const xpOf = (table) => table.state.party.heroes.map(({ name }) => table.balance(name, 'xp'));

function wonFight(settings = {}) {
  const table = party(settings);
  table.do({ type: 'hero.add', name: 'Yevane', sheet: SHEET });
  table.start({ Pim: 3, Isolde: 2, Yevane: 1 });
  table.add('wracker', 1, { count: 4 });
  for (const letter of 'ABCD') table.damage(`Wracker ${letter}`, 30);
  return { table, pay: { type: 'fight.pay', fightId: table.fight.id } };
}

test("a fight's XP is the unadjusted sum, split evenly and rounded down", () => {
  const { table, pay } = wonFight();
  table.do(pay);
  expect(xpOf(table)).toEqual([66, 66, 66]);
  expect(table.receipts[0].body.working).toEqual([
    '4 × Wracker at 50 XP = 200 XP',
    '200 XP ÷ 3 shares = 66 XP, rounded down',
  ]);
});

test('a reward can be for each, of which a half share takes half', () => {
  const table = party();
  const companion = { employerId: null, share: 50 };
  table.do({ type: 'hero.add', name: 'Squire', companion, sheet: SHEET });
  table.do({ type: 'ledger.gain', name: 'Parley', prize: { xp: 25, xpMode: 'each' } });
  expect(xpOf(table)).toEqual([25, 25, 12]);
});

test('with milestones there is no XP, and coin is still paid', () => {
  const { table, pay } = wonFight({ rules: { milestones: true } });
  const gain = (prize) => ({ type: 'ledger.gain', name: 'Parley', prize });
  expect(table.refusal(pay)).toBe('This campaign does not count XP.');
  expect(table.refusal(gain({ xp: 25 }))).toBe('This campaign does not count XP.');
  table.do(gain({ xp: 25, coin: 7 }));
  expect([xpOf(table), table.balance('purse', 'coin')]).toEqual([[0, 0, 0], 7]);
});

test.each([
  [1, 299, false, '1 XP to level 2'],
  [1, 300, true, 'Ready for level 2'],
  [1, 2700, true, 'Ready for level 4'],
  [20, 999_999, false, 'At the highest level'],
])('level %i with %i XP can level: %s', (level, xp, canLevel, note) => {
  expect(fifth.advancement({ ...SHEET, level }, xp)).toEqual({ canLevel, note });
});

test('the coins are cp, sp, ep, gp and pp', () => {
  expect(parseCoins('1 pp 1 gp 1 ep 1 sp 1 cp', fifth.coins)).toBe(1161);
});
