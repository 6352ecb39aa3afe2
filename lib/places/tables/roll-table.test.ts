import { expect, test } from 'vitest';
import { seededDice } from '@/lib/dice';
import { chancesOf } from './coverage';
import { problemsOf } from './problems';
import { rollTable, textOf } from './roll-table';
import { among, tableOf } from './testing/tables';

const falling =
  (...faces) =>
  () =>
    faces.shift();

test.each([
  ['2d6', ['2-4 a', '5-6 b', '7 c', '8-12 d']],
  ['d66', ['11-16 a', '21-44 b', '45-66 c']],
  ['4d6kh3', ['3-9 a', '10-14 b', '15-18 c']],
  ['2d4!-3', ['-1-2 a', '3-7 b', '8+ c']],
  ['d6ro1*10', ['10 a', '20-30 b', '40-60 c']],
  ['d6', ['1-4 a', '3-6 b']],
])('rows of %s come up as often as the grid says', (dice, rows) => {
  const table = tableOf('t', dice, ...rows);
  const source = seededDice(dice);
  const rolled = Array.from(
    { length: 3000 },
    () => rollTable(table, among(), source).draws[0].row.id,
  );
  const chances = chancesOf(table);
  expect(chances.size).toBe(rows.length);
  for (const [id, chance] of chances) {
    const share = rolled.filter((each) => each === id).length / rolled.length;
    expect(Math.abs(share - chance)).toBeLessThan(0.025);
  }
});

test('dice in a row are rolled, but a chance and a count of the party wait', () => {
  const creatures = [
    { id: 'a', creatureId: 'rat', count: '1d4+1' },
    { id: 'b', creatureId: 'ogre', count: 'PCs' },
  ];
  const table = tableOf('t', 'd2', ['1-2 2d6 coins, 1-in-6 to be cursed', { creatures }]);
  const [draw] = rollTable(table, among(), falling(2, 3, 4, 2)).draws;
  expect(draw.text).toBe('7 coins, 1-in-6 to be cursed');
  expect(draw.creatures.map(({ count }) => count)).toEqual(['3', 'PCs']);
  expect(draw.working).toEqual(['1d2 (2) = 2', '2d6 (3, 4) = 7', '1d4 (2) + 1 = 3']);
});

test('one table may be rolled twice from a row, which is no loop', () => {
  const gem = tableOf('gem', 'd2', '1 jet', '2 opal');
  const purse = tableOf('purse', 'd1', ['1 Two gems', { tableIds: ['gem', 'gem'] }]);
  const roll = rollTable(purse, among(gem), falling(1, 2, 1));
  expect(roll.problem).toBeNull();
  expect(roll.draws.map(({ depth }) => depth)).toEqual([0, 1, 1]);
  expect(textOf(roll)).toBe('Two gems: opal, jet');
});

test('a loop stops with its name, and keeps what came up', () => {
  const a = tableOf('a', 'd1', ['1 Smoke.', { tableIds: ['b'] }]);
  const b = tableOf('b', 'd1', ['1 Fire.', { tableIds: ['a'] }]);
  const roll = rollTable(a, among(a, b), () => 1);
  expect(roll.problem).toBe('“a” rolls itself through “b”, so the roll stopped there.');
  expect(textOf(roll)).toBe('Smoke. Fire.');
});

test.each([
  [[tableOf('in', 'd6', '1-5 x')], '“in” has no row for 6.'],
  [[tableOf('in', 'd6')], '“in” has no rows yet.'],
  [[], '“out” rolls a table that has been deleted.'],
])('a roll that cannot go on says why (%#)', (others, problem) => {
  const out = tableOf('out', 'd6', ['1-6 So far', { tableIds: ['in'] }]);
  const roll = rollTable(out, among(...others), () => 6);
  expect([textOf(roll), roll.problem]).toEqual(['So far', problem]);
});

test('tables that multiply stop after a hundred', () => {
  const chain = [0, 1, 2, 3].map((place) =>
    tableOf(`t${place}`, 'd1', [
      '1 x',
      { tableIds: place < 3 ? Array(10).fill(`t${place + 1}`) : [] },
    ]),
  );
  const { draws, problem } = rollTable(chain[0], among(...chain), () => 1);
  expect([draws.length, problem]).toEqual([100, 'The roll stopped after 100 tables.']);
});

test('dice that both the words and a count have are rolled once', () => {
  const creatures = [
    { id: 'a', creatureId: 'wolf', count: 'd6' },
    { id: 'b', creatureId: 'x1y2', count: '1d4 + 1' },
    { id: 'c', creatureId: 'rat', count: '1d4+1' },
  ];
  const table = tableOf('t', 'd1', ['1 1d6 gp, 1d6 wolves and 1d4+1 reavers', { creatures }]);
  const [draw] = rollTable(table, among(), falling(1, 6, 2, 3, 4)).draws;
  expect(draw.text).toBe('6 gp, 2 wolves and 4 reavers');
  expect(draw.creatures.map(({ count }) => count)).toEqual(['2', '4', '5']);
});

function chainOf(length) {
  return Array.from({ length }, (_, place) =>
    tableOf(`t${place + 1}`, 'd1', [
      '1 x',
      { tableIds: place + 1 < length ? [`t${place + 2}`] : [] },
    ]),
  );
}

test.each([
  [64, null],
  [65, 'Tables can roll tables 64 deep at most, so the roll stopped before “t65”.'],
])('a chain of %i tables rolls 64 of them', (length, problem) => {
  const chain = chainOf(length);
  const roll = rollTable(chain[0], among(...chain), () => 1);
  expect([roll.draws.length, roll.problem]).toEqual([64, problem]);
});

test('the search for a loop goes no deeper than a roll', () => {
  const chain = chainOf(200);
  const asked = new Set();
  problemsOf(chain[0], (id) => (asked.add(id), among(...chain)(id)));
  expect(asked.size).toBe(64);
});
