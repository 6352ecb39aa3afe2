import { expect, test } from 'vitest';
import { chancesOf } from './coverage';
import { percentOf } from './odds';
import { problemsOf } from './problems';
import { among, tableOf } from './testing/tables';

const told = (table, ...others) =>
  problemsOf(table, among(table, ...others)).map(({ rowId, words }) => `${rowId} ${words}`);

test.each([
  ['d6', ['1-3', '4-6'], []],
  ['d100', ['01-50', '51-00'], []],
  [
    'd8',
    ['2', '5-6'],
    ['r1 Gap: no row for 1.', 'r2 Gap: no row for 3–4.', 'r2 Gap: no row for 7–8.'],
  ],
  ['2d6', ['1', '2-12', '13'], ['r1 2d6 never gives 1.', 'r3 2d6 never gives 13.']],
  ['d6*10', ['10', '20', '25', '30-60'], ['r3 d6*10 never gives 25.']],
  ['d66', ['11-16', '21-66'], []],
  ['d6*10+d6', ['11-16', '31-66'], ['r2 Gap: no row for 21–26.']],
  ['d6*10', ['10-25', '21-60'], []],
  ['d6!', ['1-5', '7-11'], ['r2 Gap: no row for 13+.']],
  ['d6!', ['1-5', '6', '7+'], ['r2 d6! never gives 6.']],
  ['d6!', ['1-999', '1000+'], []],
  ['d6-4', ['-1-2'], ['r1 Gap: no row for −3 to −2.']],
  ['4dF', ['-4--1', '0', '1-4'], []],
  ['d1000000', ['1-5'], ['r1 Gap: no row for 6+.']],
  ['100d100*10', ['1000', '1010-100000'], []],
])('%s with rows %j', (dice, rows, problems) => {
  expect(told(tableOf('t', dice, ...rows))).toEqual(problems);
});

test('an overlap is on both its rows, and the upper one takes the chance', () => {
  const table = tableOf('t', 'd4', '1-3', '2-4');
  expect(told(table)).toEqual([
    'r1 Overlap: 2–3 is also on a row below. This one comes up.',
    'r2 Overlap: 2–3 is also on a row above, which comes up instead.',
  ]);
  expect([...chancesOf(table).values()]).toEqual([0.75, 0.25]);
});

test('a loop is on the row that begins it, and another table’s loop is not this one’s', () => {
  const rolling = (range, id) => [range, { tableIds: [id] }];
  const a = tableOf(
    'a',
    'd4',
    rolling('1', 'a'),
    rolling('2', 'b'),
    rolling('3', 'c'),
    rolling('4', 'gone'),
  );
  const others = [tableOf('b', 'd1', rolling('1', 'a')), tableOf('c', 'd1', rolling('1', 'c'))];
  expect(told(a, ...others)).toEqual([
    'r1 The table rolls itself, so a roll stops there.',
    'r2 The table rolls itself through “b”, so a roll stops there.',
    'r4 It rolls a table that has been deleted.',
  ]);
});

test.each([
  ['2d6', '7', '16.7%'],
  ['3d6', '10-11', '25%'],
  ['2d20kh1', '20', '9.8%'],
  ['4d6dl1', '18', '1.6%'],
  ['d6!', '7+', '16.7%'],
  ['d6!+1', '8', '2.8%'],
  ['d67rr67', '1-33', '50%'],
  ['10d6', '60', '<0.1%'],
  ['2-in-6', '1', '33.3%'],
  ['d6!*10', '10', undefined],
  ['20d20kh3', '60', undefined],
])('on %s the chance of %s is %s', (dice, range, percent) => {
  const chance = chancesOf(tableOf('t', dice, range)).get('r1');
  expect(chance === undefined ? chance : percentOf(chance)).toBe(percent);
});
