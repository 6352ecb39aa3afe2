import { expect, test } from 'vitest';
import { cast, party } from '../testing';

function wounded() {
  const table = party();
  table.start({ Pim: 20, Isolde: 10 });
  table.damage('Pim', 20);
  table.damage('Isolde', 5);
  return table;
}

test('mass heal restores everyone that it is cast on', () => {
  const table = wounded();
  cast(table, 'Isolde', 'mass heal', ['Pim', 'Isolde']);
  expect([table.hp('Pim'), table.hp('Isolde')]).toEqual([20, 20]);
});

test('its 700 HP go to the lowest first, and no further', () => {
  const table = wounded();
  table.add({ name: 'Whale', hp: 900, ac: 10 }, 5);
  table.set('Whale', { hp: 10 });
  cast(table, 'Isolde', 'mass heal', ['Isolde', 'Whale', 'Pim']);
  expect(['Pim', 'Whale', 'Isolde'].map((name) => table.hp(name))).toEqual([20, 690, 15]);
});
