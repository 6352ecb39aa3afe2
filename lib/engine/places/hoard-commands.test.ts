import { expect, test } from 'vitest';
import { contentsSchema } from '@/lib/prep/records/stocking';
import { untouchedSite } from '../state/site';
import { atTheKeep } from './testing/at-the-keep';

const HOARD = {
  kind: 'hoard',
  id: 'tithes',
  siteId: 'keep',
  roomId: 'vault',
  name: 'Tithes',
  lines: [
    { type: 'coins', name: 'gold Marks', count: 12, worth: 12 },
    { type: 'coins', name: 'silver pennings', count: 1200, worth: 120 },
    { type: 'gems', name: 'Garnet', count: 2, worth: 100 },
    { type: 'gems', name: 'Pearl', count: 3, worth: 10 },
    { type: 'gear', name: 'Letter', count: 1, worth: 0 },
  ],
};
const TAKE = { type: 'hoard.take', siteId: 'keep', hoardId: 'tithes' };

function withHoard(fields = {}) {
  const keep = atTheKeep();
  keep.table.prepare({ ...HOARD, ...fields });
  return keep;
}

test('coins go to the purse, goods keep their worth, and the receipt says what was found', () => {
  const { table, site } = withHoard();
  table.do(TAKE);
  const [{ body }] = table.receipts;
  expect(body.name).toBe('6. Hidden vault: Tithes');
  expect(body.working).toEqual(['12 gold Marks = 12 crowns', '1,200 silver pennings = 120 crowns']);
  expect(body.lines.map(({ item, kind, amount }) => [item || kind, amount])).toEqual([
    ['coin', 1320],
    ['Garnet (50 crowns)', 2],
    ['3 × Pearl (10 crowns in all)', 1],
    ['Letter', 1],
  ]);
  expect(site().hoardsTaken).toEqual(['tithes']);
});

test('it pays once, even after it is moved and rewritten', () => {
  const { table, edit } = withHoard();
  table.do(TAKE);
  edit('tithes', { roomId: 'hall', name: 'Dues' });
  expect(table.refusal(TAKE)).toBe('"Dues" has been taken already. Its receipt is in the ledger.');
});

test('a change of coinage does not change what it pays', () => {
  const { table } = withHoard();
  table.settings = { ...table.settings, hoardCoins: [{ name: 'gold Marks', count: 7, gold: 1 }] };
  table.do(TAKE);
  expect(table.balance('purse', 'coin')).toBe(1320);
});

test('one that restocking left can be taken', () => {
  const { table, site } = atTheKeep();
  const restocked = [contentsSchema.parse({ roomId: 'vault', hoard: HOARD })];
  table.state = { ...table.state, sites: [{ ...untouchedSite('keep'), restocked }] };
  table.do(TAKE);
  expect(site().hoardsTaken).toEqual(['tithes']);
});

test('an item with the longest of names can still be sold', () => {
  const { table } = withHoard({ lines: [{ type: 'gear', name: 'x'.repeat(200), worth: 5 }] });
  table.do(TAKE);
  const [{ item }] = table.state.party.holdings;
  expect(item).toMatch(/x… \(5 crowns\)$/);
  table.do({ type: 'ledger.sell', holder: 'purse', item, count: 1, price: 50 });
  expect(table.balance('purse', 'coin')).toBe(50);
});

test.each([
  [[], '"Tithes" holds nothing.'],
  [
    [{ type: 'gems', name: 'Bead', count: 1_000_001, worth: 0 }],
    'One entry in the ledger cannot hold more than 1,000,000 of "Bead". Split "Tithes" in two.',
  ],
])('what the ledger cannot take is refused, and stays where it is', (lines, reason) => {
  const { table, site } = withHoard({ lines });
  expect(table.refusal(TAKE)).toBe(reason);
  expect(site().hoardsTaken).toEqual([]);
});

test('a hoard that has been deleted is refused', () => {
  const { table } = withHoard();
  expect(table.unprepare('tithes').refusal(TAKE)).toBe('That hoard is no longer there.');
});

const LEAVING_SILVER = { ...TAKE, leaving: ['1:silver pennings'] };

function reversal(table) {
  const { id, topic } = table.receipts.at(-1);
  return { type: 'ledger.reverse', receiptId: id, topic };
}

test('what is left behind stays in the room, and each line pays once', () => {
  const { table, site, edit } = withHoard();
  table.do(LEAVING_SILVER);
  expect([table.balance('purse', 'coin'), site().hoardsTaken]).toEqual([120, []]);
  expect(table.refusal(LEAVING_SILVER)).toBe('Choose something to take.');
  edit('tithes', { lines: HOARD.lines.slice(1).toReversed() });
  table.do({ type: 'site.reset', siteId: 'keep' });
  table.do(TAKE);
  expect(table.receipts.at(-1).body.lines).toMatchObject([{ kind: 'coin', amount: 1200 }]);
  expect(site().hoardsTaken).toEqual(['tithes']);
  expect(table.refusal(TAKE)).toMatch(/has been taken already/);
});

test('a part that is put back can be taken again, and then cannot stand a second time', () => {
  const { table, site } = withHoard();
  table.do(LEAVING_SILVER);
  const putBack = reversal(table);
  table.do(TAKE);
  table.do(putBack);
  const payAgain = reversal(table);
  expect([table.balance('purse', 'coin'), site().hoardsTaken]).toEqual([1200, []]);
  table.do(TAKE);
  expect([table.balance('purse', 'coin'), site().hoardsTaken]).toEqual([1320, ['tithes']]);
  expect(table.refusal(payAgain)).toMatch(/cannot pay twice/);
});

test('a whole taking cannot stand again beside a part', () => {
  const { table } = withHoard();
  table.do(TAKE);
  table.do(reversal(table));
  const payAgain = reversal(table);
  table.do(LEAVING_SILVER);
  expect(table.refusal(payAgain)).toMatch(/cannot pay twice/);
});
