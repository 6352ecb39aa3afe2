import Papa from 'papaparse';
import { expect, it } from 'vitest';
import { ledgerCsv } from './csv';

const coins = [
  { code: 'gp', worth: 100, everyday: true },
  { code: 'cp', worth: 1, everyday: true },
];
const prep = new Map([['first', { kind: 'session', id: 'first', number: 1, name: 'Low Tide' }]]);

const line = (kind, amount, more = {}) => ({
  holder: 'pim',
  holderName: 'Pim',
  kind,
  item: '',
  amount,
  ...more,
});

function csvOf(body, filter = {}) {
  const receipt = { name: 'Toll', reason: 'spent', working: [], at: Date.UTC(2026, 2, 1, 19, 42) };
  const row = { id: 'r1', sessionId: 'first', body: { ...receipt, ...body } };
  return ledgerCsv([row], { prep, coins, filter });
}

const rowsOf = (csv) => Papa.parse(csv, { header: true, skipEmptyLines: true }).data;

it('writes a row for each change, after a byte order mark, with losses as numbers', () => {
  const lines = [line('coin', -1855), line('xp', 100), line('item', -2, { item: 'Torch' })];
  expect(csvOf({ lines, working: ['one step', 'another'] }).split('\r\n')).toEqual([
    '\ufeffTime (UTC),Session,Session name,Entry,Reason,Who,Kind,Amount,Unit,Working,Receipt',
    '2026-03-01 19:42:00,1,Low Tide,Toll,Spent,Pim,coin,-18.55,gp,one step; another,r1',
    '2026-03-01 19:42:00,1,Low Tide,Toll,Spent,Pim,xp,100,XP,one step; another,r1',
    '2026-03-01 19:42:00,1,Low Tide,Toll,Spent,Pim,item,-2,Torch,one step; another,r1',
    '',
  ]);
});

it.each(['=1+1', '+1', '-1', '@SUM(A1)', '\t=1', '\r=1', ' =1', '=1+1\nand a second line'])(
  'leaves no formula in %j',
  (text) => {
    const lines = [line('item', 1, { item: text, holderName: text })];
    const [row] = rowsOf(csvOf({ name: text, lines, working: [text] }));
    expect([row.Entry, row.Who, row.Unit, row.Working]).toEqual(Array(4).fill(`'${text}`));
  },
);

it('keeps commas, quotes and accents', () => {
  const name = 'Zoë\'s "share", all of it';
  expect(rowsOf(csvOf({ name, lines: [line('xp', 1)] }))[0].Entry).toBe(name);
});

it('holds only the lines that the filter asks for', () => {
  const lines = [line('coin', 100), line('xp', 5), line('xp', 7, { holder: 'isolde' })];
  expect(rowsOf(csvOf({ lines }, { holder: 'pim', kind: 'xp' }))).toMatchObject([{ Amount: '5' }]);
});
