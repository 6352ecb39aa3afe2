import { expect, test } from 'vitest';
import { tableOf } from '@/lib/places/tables/testing/tables';
import { party, skirmish } from '../testing';

const rats = { id: 'a', creatureId: 'rat', count: '1d1+1', tactics: 'They bite ankles.' };

function rollVermin(table) {
  table.prepare(tableOf('nest', 'd1', ['1 squeaking', { creatures: [rats] }]));
  table.prepare(tableOf('vermin', 'd1', ['1 Rats', { tableIds: ['nest', 'nest'] }]));
  table.rolling(1, 1, 1, 1, 1);
  return table.do({ type: 'randomTable.roll', tableId: 'vermin' }).events[0].drawn;
}

const foesOf = ({ fight }) => fight.combatants.filter(({ kind }) => kind === 'creature');

test('a roll is logged with its working, and changes nothing', () => {
  const table = party();
  const before = table.state;
  const drawn = rollVermin(table);
  expect(table.state).toBe(before);
  expect(drawn.text).toBe('Rats: squeaking, squeaking');
  expect(drawn.draws.map(({ name }) => name)).toEqual(['vermin', 'nest', 'nest']);
  expect(drawn.creatures.map(({ id, count }) => [id, count])).toEqual([
    ['m1', '2'],
    ['m2', '2'],
  ]);
});

test('what came up begins a fight with the heroes', () => {
  const table = party();
  const roster = rollVermin(table).creatures;
  table.rolling(1, 2, 3, 4);
  table.do({ type: 'fight.encounter', roster });
  expect([table.fight.round, table.fight.combatants.length]).toEqual([1, 6]);
  expect(foesOf(table).map(({ tactics }) => tactics)).toEqual(Array(4).fill(rats.tactics));
});

test('what came up joins a fight that is running', () => {
  const table = skirmish();
  const roster = rollVermin(table).creatures;
  table.rolling(1, 2);
  table.do({ type: 'fight.encounter', roster });
  expect([table.state.fights.length, foesOf(table).length]).toEqual([1, 6]);
});

test('a deleted table and a deleted creature are refused', () => {
  const table = party();
  expect(table.refusal({ type: 'randomTable.roll', tableId: 'gone' })).toMatch(/no longer/);
  const roster = [{ ...rats, creatureId: 'gone' }];
  expect(table.refusal({ type: 'fight.encounter', roster })).toMatch(/bestiary/);
});

test('a real roll picks the row, and the tables that it names are still rolled', () => {
  const table = party();
  table.prepare(tableOf('nest', 'd2', ['1 asleep'], ['2 awake']));
  table.prepare(tableOf('vermin', 'd20', ['1-13 Nothing'], ['14-20 Rats', { tableIds: ['nest'] }]));
  const roll = { type: 'randomTable.roll', tableId: 'vermin', total: 14 };
  const { drawn } = table.rolling(2).do(roll).events[0];
  expect([drawn.text, drawn.draws[0].working]).toEqual(['Rats: awake', ['d20: 14, typed in']]);
  expect(table.refusal({ ...roll, total: 21 })).toBe('“vermin” has no row for 21.');
});
