import { expect, test } from 'vitest';
import { keepRecords } from '@/lib/places/testing/keep';
import { burdensOf } from '../gear/burden';
import { stateOf } from '../state';
import { party } from '../testing';
import { notYetHome, worthOfAll } from './haul';

const TAKE = { type: 'hoard.take', siteId: 'keep', hoardId: 'tithes' };
const HOME = { type: 'haul.home' };

/** 300 gp in coin and 200 gp in gems. */
function withHoard(house = {}) {
  const table = party({ rules: { house } });
  for (const record of keepRecords('orc')) table.prepare(record);
  const lines = [
    { type: 'coins', name: 'gold pieces', count: 300, worth: 300 },
    { type: 'gems', name: 'Garnet', count: 2, worth: 200 },
  ];
  const place = { siteId: 'keep', roomId: 'vault' };
  return table.prepare({ kind: 'hoard', id: 'tithes', name: 'Tithes', lines, ...place });
}

const waiting = (table) => notYetHome(stateOf(table).haul);
const goldOut = (table) => worthOfAll(waiting(table)) / 100;
const xp = (table) => table.balance('Brann', 'xp');
const gain = (coin, more = {}) => ({
  type: 'ledger.gain',
  name: 'Ransom',
  prize: { coin },
  ...more,
});

/** The command that reverses the newest receipt, whenever it is sent. */
function reversal(table) {
  const { id, topic } = table.receipts.at(-1);
  return { type: 'ledger.reverse', receiptId: id, topic };
}

test('a hoard pays no XP until it is home, and then pays once, gems and all', () => {
  const table = withHoard();
  table.do(TAKE);
  expect([table.balance('purse', 'coin'), goldOut(table), xp(table)]).toEqual([30_000, 500, 0]);
  table.command(HOME);
  expect([table.balance('purse', 'coin'), goldOut(table), xp(table)]).toEqual([30_000, 0, 250]);
  expect(table.refuses(HOME)).toBe('There is no treasure to bring home.');
});

test('only rewards count: not opening balances, corrections, sales or coin that is no treasure', () => {
  const table = withHoard();
  table.do(
    gain(100, { reason: 'opening', prize: { coin: 100, items: [{ name: 'Urn', count: 1 }] } }),
  );
  table.do(gain(100, { reason: 'correction' }));
  table.do(gain(100, { isTreasure: false }));
  table.do({ type: 'ledger.sell', holder: 'purse', item: 'Urn', count: 1, price: 900 });
  expect(goldOut(table)).toBe(0);
  table.do(gain(700));
  table.prepare({ kind: 'reward', id: 'box', name: 'Box', coin: 2000 });
  table.do({ type: 'reward.grant', rewardId: 'box' });
  expect(goldOut(table)).toBe(27);
});

test('a find can be lessened, lost or left out there', () => {
  const table = withHoard();
  table.do(TAKE);
  table.do(gain(5000));
  table.do(gain(700, { name: 'Cache' }));
  const [hoard, ransom] = waiting(table);
  const finds = [
    { source: hoard.source, worth: 40_050 },
    { source: ransom.source, worth: 0 },
  ];
  table.command({ ...HOME, finds, heroIds: table.ids('Brann') });
  expect([xp(table), table.balance('Ila', 'xp'), goldOut(table)]).toEqual([400, 0, 7]);
  expect(table.receipts.at(-1).body.working.slice(0, 3)).toEqual([
    '6. Hidden vault: Tithes, 500 gp − 99 gp 5 sp lost on the way = 400 gp 5 sp',
    'Ransom, 50 gp, all lost on the way',
    '400 gp 5 sp brought home, at 1 XP a gp = 400 XP',
  ]);
  expect(table.refuses({ ...HOME, finds })).toMatch(/has come home already/);
});

test('no find comes home twice over, or larger, or with nobody', () => {
  const table = withHoard();
  table.do(TAKE);
  const [{ source }] = waiting(table);
  const refusal = (finds, more) => table.refuses({ ...HOME, finds, ...more });
  expect(refusal([{ source }, { source }])).toBe('Each find comes home once.');
  expect(refusal([{ source, worth: 50_001 }])).toMatch(/^No more than 500 gp of/);
  expect(refusal([])).toBe('Choose something to bring home.');
  expect(refusal([{ source }], { heroIds: [] })).toMatch(/^Nobody is here to gain/);
  expect(refusal([{ source, worth: 0 }], { heroIds: [] })).toBeNull();
  expect([goldOut(table), xp(table)]).toEqual([0, 0]);
});

test('putting a hoard back takes it out of the haul, and reversing that returns it', () => {
  const table = withHoard();
  table.do(TAKE);
  table.do(reversal(table));
  expect(goldOut(table)).toBe(0);
  table.do(reversal(table));
  expect(goldOut(table)).toBe(500);
  table.do(reversal(table));
  table.do(TAKE);
  expect(goldOut(table)).toBe(500);
});

test('a hoard that has paid is put back only once its homecoming is reversed', () => {
  const table = withHoard();
  table.do(TAKE);
  const putBack = reversal(table);
  table.command(HOME);
  expect(table.refusal(putBack)).toMatch(/Reverse “500 gp brought home” in the ledger first/);
  table.do(reversal(table));
  const payAgain = reversal(table);
  expect([goldOut(table), xp(table)]).toEqual([500, 0]);
  table.do(putBack);
  expect(table.refusal(payAgain)).toMatch(/has been taken back since/);
});

test('a reversed homecoming can stand again, unless another has paid in its place', () => {
  const table = withHoard();
  table.do(TAKE);
  table.command(HOME);
  table.do(reversal(table));
  table.do(reversal(table));
  expect([goldOut(table), xp(table)]).toEqual([0, 250]);
  table.do(reversal(table));
  const payAgain = reversal(table);
  table.command(HOME);
  expect(table.refusal(payAgain)).toMatch(/has been settled again since/);
  expect(xp(table)).toBe(250);
});

test("the campaign's own rate is used, and at 0 there is no haul", () => {
  const [generous, mean] = [withHoard({ xpPerGold: 3 }), withHoard({ xpPerGold: 0 })];
  generous.do(TAKE);
  generous.command(HOME);
  mean.do(TAKE);
  expect([xp(generous), goldOut(mean)]).toEqual([750, 0]);
});

test('a find that is lost leaves the purse, until that is reversed', () => {
  const table = withHoard();
  table.do(gain(900, { reason: 'opening' }));
  table.do(TAKE);
  const putBack = reversal(table);
  table.command({ ...HOME, finds: [{ source: waiting(table)[0].source, worth: 0 }] });
  expect(table.state.party.holdings).toMatchObject([{ kind: 'coin', amount: 900 }]);
  expect(table.refusal(putBack)).toMatch(/was lost on the way/);
  table.do(reversal(table));
  expect([table.balance('purse', 'coin'), goldOut(table)]).toEqual([30_900, 500]);
});

test('what was sold before the rest was lost is not taken twice', () => {
  const table = withHoard();
  table.do(TAKE);
  table.do({ type: 'ledger.sell', holder: 'purse', item: 'Garnet (100 gp)', count: 2, price: 5 });
  table.command({ ...HOME, finds: [{ source: waiting(table)[0].source, worth: 0 }] });
  expect(table.receipts.at(-1).body.lines).toMatchObject([{ kind: 'coin', amount: -30_000 }]);
  expect(table.receipts.at(-1).body.working.at(-1)).toMatch(/^2 × Garnet .* is not taken$/);
});

test.each(['purse', 'split'])('coins in the %s weigh as found until they are home', (coinTo) => {
  const table = withHoard();
  const lines = [{ type: 'coins', name: 'silver pieces', count: 2000, worth: 200 }];
  table.prepare({ ...table.prep.get('tithes'), lines });
  const weight = () => burdensOf(table, 100).reduce((sum, { total }) => sum + total, 0) / 100;
  table.do({ ...TAKE, coinTo });
  expect(weight()).toBe(20);
  table.command(HOME);
  expect(weight()).toBe(2);
});
