import { expect, test } from 'vitest';
import { plightOf } from '@/lib/engine/actors';
import { skirmish } from '../testing';

const plight = (table, name) => plightOf(table.actor(name), table.rules);

test.each([
  ['7', {}, 7],
  ['7 poison', {}, 0],
  ['7 radiant', {}, 14],
  ['7 slashing', {}, 3],
  ['7 slashing', { magical: true }, 7],
  ['7 fire', {}, 6],
  ['7 fire', { saved: true }, 2],
  ['3 slashing + 3 slashing', {}, 3],
  ['5 slashing + 2 radiant + 9 poison', {}, 6],
  ['4[poison] + 3', {}, 0],
])('the shade takes, of %s %o, %i', (amount, { magical, saved }, taken) => {
  const table = skirmish();
  table.damage('Shade', amount, { magical, halvedIds: saved ? table.ids('Shade') : [] });
  expect(30 - table.hp('Shade')).toBe(taken);
});

test("a hero's resistances count", () => {
  const table = skirmish();
  table.damage('Isolde', '9 cold');
  expect(table.hp('Isolde')).toBe(16);
});

test('temporary HP go first and do not stack', () => {
  const table = skirmish();
  for (const amount of [3, 5, 4]) table.heal('Pim', amount, { temporary: true });
  table.damage('Pim', 7);
  expect(table.actor('Pim').vitals).toMatchObject({ hp: 18, tempHp: 0 });
});

test('at 0 HP a monster is defeated', () => {
  const table = skirmish();
  table.damage('Wracker', 30);
  expect(plight(table, 'Wracker')).toBe('Defeated');
});

test.each([
  [[19], null],
  [[20], 'Dying'],
  [[39], 'Dying'],
  [[40], 'Fallen'],
  [[20, 19], 'Dying'],
  [[20, 20], 'Fallen'],
])('a hero of 20 HP who takes %j is %s', (blows, expected) => {
  const table = skirmish();
  for (const amount of blows) table.damage('Pim', amount);
  expect(plight(table, 'Pim')).toBe(expected);
});

test('healing raises the dying, from 0', () => {
  const table = skirmish();
  table.damage('Pim', 30);
  table.heal('Pim', 3);
  expect([table.hp('Pim'), plight(table, 'Pim')]).toEqual([3, null]);
});

test('an immunity to a condition is respected', () => {
  const table = skirmish();
  table.afflict('Shade', 'prone');
  expect([table.told, table.conditions('Shade')]).toEqual([['Shade is immune to being prone'], []]);
});
