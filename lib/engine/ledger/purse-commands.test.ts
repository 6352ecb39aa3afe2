import { expect, test } from 'vitest';
import { party } from '../testing';

const lamps = (count, name = 'Lamp') => [{ name, count }];

function stocked() {
  const table = party();
  const prize = { coin: 25, items: lamps(3) };
  table.do({ type: 'ledger.gain', name: 'Savings', reason: 'opening', prize });
  return table;
}

const held = (table, name) => [table.balance(name, 'coin'), table.balance(name, 'item', 'Lamp')];

test('coin and items can be given, sold, spent and used up, each as an entry', () => {
  const table = stocked();
  const holder = table.id('Pim');
  table.do({ type: 'ledger.give', from: 'purse', to: holder, coin: 5, items: lamps(2, 'lamp') });
  table.do({ type: 'ledger.sell', holder, item: 'Lamp', count: 1, price: 4 });
  table.do({ type: 'ledger.lose', reason: 'spent', holder, coin: 2, bought: lamps(3) });
  table.do({ type: 'ledger.lose', reason: 'used', holder, items: lamps(1) });
  expect([held(table, 'purse'), held(table, 'Pim')]).toEqual([
    [20, 1],
    [7, 3],
  ]);
  expect(table.receipts.map(({ body }) => body.reason)).toEqual([
    'opening',
    'given',
    'sold',
    'spent',
    'used',
  ]);
});

test('an uneven split leaves its remainder in the purse', () => {
  const table = stocked();
  table.do({ type: 'ledger.split', coin: 25 });
  expect(['Pim', 'Isolde', 'purse'].map((name) => table.balance(name, 'coin'))).toEqual([
    12, 12, 1,
  ]);
});

test('nobody can part with more than they have', () => {
  const table = stocked();
  expect(table.refusal({ type: 'ledger.lose', reason: 'spent', holder: 'purse', coin: 30 })).toBe(
    'That takes 3 crowns, and the party has 2 crowns 5 bits.',
  );
  const holder = table.id('Pim');
  expect(table.refusal({ type: 'ledger.sell', holder, item: 'Lamp', count: 1, price: 1 })).toBe(
    'That takes Lamp, and Pim has none.',
  );
});

test('a mistake is mended by a further entry, once', () => {
  const table = stocked();
  const [mistake] = table.receipts;
  const reverse = { type: 'ledger.reverse', receiptId: mistake.id, topic: mistake.topic };
  table.do(reverse);
  expect(held(table, 'purse')).toEqual([0, 0]);
  expect(table.receipts.map(({ body }) => body.name)).toEqual(['Savings', 'Reversal: Savings']);
  expect(table.refusal(reverse)).toBe('That entry has been reversed already.');
});
