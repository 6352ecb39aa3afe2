import { expect, test } from 'vitest';
import { party } from '../testing';

const HOARD = {
  kind: 'reward',
  id: 'hoard',
  name: 'Hoard',
  xp: 21,
  coin: 25,
  items: [{ name: 'Lamp', count: 2 }],
};
const GRANT = { type: 'reward.grant', rewardId: 'hoard' };

test('a receipt holds the source, the recipients, the arithmetic and the amounts', () => {
  const table = party().prepare(HOARD);
  table.do({ ...GRANT, coinTo: 'split', itemsTo: table.id('Isolde') });
  const [{ source, body }] = table.receipts;
  expect(source).toBe('reward:hoard');
  expect(body.working).toEqual([
    '2 crowns 5 bits split into 2 shares, with 1 bits left in the purse',
  ]);
  expect(body.lines.map((line) => [line.holderName, line.item || line.kind, line.amount])).toEqual([
    ['Pim', 'xp', 10],
    ['Isolde', 'xp', 10],
    ['Pim', 'coin', 12],
    ['Isolde', 'coin', 12],
    ['The party', 'coin', 1],
    ['Isolde', 'Lamp', 2],
  ]);
});

test('one source pays once, even after its prep is rewritten', () => {
  const table = party().prepare(HOARD);
  table.do(GRANT);
  table.prepare({ ...HOARD, coin: 900 });
  expect(table.refusal(GRANT)).toBe(
    '"Hoard" has been granted already. Its receipt is in the ledger.',
  );
  expect(table.balance('purse', 'coin')).toBe(25);
});

test('the absent get nothing unless they are named', () => {
  const table = party().prepare(HOARD);
  table.edit('Isolde', { absent: true });
  table.do(GRANT);
  expect([table.balance('Pim', 'xp'), table.balance('Isolde', 'xp')]).toEqual([21, 0]);
  table.do({ type: 'ledger.gain', name: 'Letter', prize: { xp: 5 }, heroIds: table.ids('Isolde') });
  expect([table.balance('Pim', 'xp'), table.balance('Isolde', 'xp')]).toEqual([21, 5]);
});

test('XP for nobody, and a reward of nothing, are refused', () => {
  const table = party().prepare(HOARD);
  expect(table.refusal({ ...GRANT, heroIds: [] })).toBe(
    'Nobody is here to gain the XP. Choose who does.',
  );
  expect(table.refusal({ type: 'ledger.gain', name: 'Thanks', prize: {} })).toBe(
    'That comes to nothing. Give an amount or an item.',
  );
});

test('coin for each is paid once for every hero who shares it', () => {
  const table = party().prepare({ ...HOARD, xp: 0, items: [], coinEach: true });
  expect(table.refusal({ ...GRANT, heroIds: [] })).toMatch(/^Nobody is here to be paid/);
  table.do({ ...GRANT, coinTo: 'split' });
  expect(['Pim', 'Isolde', 'purse'].map((who) => table.balance(who, 'coin'))).toEqual([25, 25, 0]);
});

test('undo names an opening balance for its holder', () => {
  const table = party();
  const opening = { type: 'ledger.gain', name: 'Opening balance', reason: 'opening' };
  const { label } = table.do({ ...opening, prize: { xp: 5 }, heroIds: table.ids('Pim') });
  expect(label).toBe('Pim’s opening balance');
});
