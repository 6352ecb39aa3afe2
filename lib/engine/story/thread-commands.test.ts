import { expect, test } from 'vitest';
import { party } from '../testing';
import { expectSoundTable } from '../testing/invariants';
import { isSettled } from './thread-payments';

const SETTLE = { type: 'thread.settle', threadId: 'toll' };
const REOPEN = { type: 'thread.reopen', threadId: 'toll' };

function owing(fields = {}) {
  const table = party();
  table.do({ type: 'ledger.gain', name: 'Savings', reason: 'opening', prize: { coin: 25 } });
  const thread = { kind: 'thread', id: 'toll', name: 'The toll', type: 'debt', amount: 10 };
  return table.prepare({ ...thread, ...fields });
}

function standing(table) {
  expectSoundTable(table.state, table.history);
  return [isSettled(table.state.progress, 'toll'), table.balance('purse', 'coin')];
}

const reversing = ({ id, topic }) => ({ type: 'ledger.reverse', receiptId: id, topic });

test('settling a debt pays it in the same step, and once', () => {
  const table = owing();
  expect(table.do(SETTLE).history).toMatchObject([{ body: { name: 'The toll', reason: 'debt' } }]);
  expect(table.refusal(SETTLE)).toBe('“The toll” is settled already.');
  expect(standing(table)).toEqual([true, 15]);
});

test('a debt that cannot be paid stays open', () => {
  const table = owing({ amount: 30 });
  expect(table.refusal(SETTLE)).toBe('That takes 3 crowns, and the party has 2 crowns 5 bits.');
  expect(standing(table)).toEqual([false, 25]);
});

test('what the party is owed can go to a hero, who must still have it for the thread to reopen', () => {
  const table = owing({ owedBy: 'them' });
  const holder = table.id('Pim');
  table.do({ ...SETTLE, holder });
  expect(table.balance('Pim', 'coin')).toBe(10);
  table.do({ type: 'ledger.lose', reason: 'spent', holder, coin: 10 });
  expect(table.refusal(REOPEN)).toBe('That takes 1 crowns, and Pim has none.');
  expect(standing(table)).toEqual([true, 25]);
});

test.each([
  ['forgiven', {}, { holder: null }],
  ['with no amount', { amount: 0 }, {}],
])('a thread %s settles and reopens with no receipt', (_, fields, terms) => {
  const table = owing(fields);
  table.do({ ...SETTLE, ...terms });
  expect(standing(table)).toEqual([true, 25]);
  table.do(REOPEN);
  expect(standing(table)).toEqual([false, 25]);
  expect(table.receipts).toHaveLength(1);
});

test('reopening gives back what was paid, though the amount has been edited since', () => {
  const table = owing();
  table.do(SETTLE);
  table.prepare({ ...table.prep.get('toll'), amount: 20 });
  table.do(REOPEN);
  table.do(REOPEN);
  expect(standing(table)).toEqual([false, 25]);
  table.do(SETTLE);
  expect(standing(table)).toEqual([true, 5]);
});

test('the thread follows reversals made in the ledger', () => {
  const table = owing();
  table.do(SETTLE);
  table.do(reversing(table.receipts.at(-1)));
  expect(standing(table)).toEqual([false, 25]);
  table.do(reversing(table.receipts.at(-1)));
  expect(standing(table)).toEqual([true, 15]);
  table.do(REOPEN);
  expect(standing(table)).toEqual([false, 25]);
});

test('an old payment cannot be brought back beside a new one', () => {
  const table = owing();
  table.do(SETTLE);
  table.do(REOPEN);
  const refund = table.receipts.at(-1);
  table.do(SETTLE);
  expect(table.refusal(reversing(refund))).toMatch(/cannot be paid twice/);
  expect(standing(table)).toEqual([true, 15]);
});

test('the payment of a deleted thread can still be reversed', () => {
  const table = owing();
  table.do(SETTLE);
  table.prep.delete('toll');
  table.do(reversing(table.receipts.at(-1)));
  expect(standing(table)).toEqual([false, 25]);
});
