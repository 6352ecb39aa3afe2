import { expect, test } from 'vitest';
import { party } from '@/lib/rulesets/fifth/testing';
import { findInOrder } from './order-search';

/** The order is Pim, Wracker A to AB, Isolde, Bear A to C, Éowa the Grey. Wracker C is defeated. */
const table = party();
table.start({ Pim: 20, Isolde: 10 });
table.add('wracker', 15, { count: 28 });
table.add('bear', 5, { count: 3 });
table.add({ name: 'Éowa the Grey', hp: 9, ac: 9 }, 1);
table.damage('Wracker C', 99);

function find(typed: string, from = 'Pim') {
  const order = table.order.map((name) => table.actor(name));
  return findInOrder(order, typed, table.id(from)).map(({ name }) => name);
}

test.each([
  ['q', ['Wracker Q']],
  ['AB', ['Wracker AB']],
  ['pi', ['Pim']],
  ['eow', ['Éowa the Grey']],
  ['grey', ['Éowa the Grey']],
  ['bear', ['Bear A']],
  ['be b', ['Bear B']],
  [' a, d  a ', ['Wracker A', 'Wracker D']],
  ['bear a c', ['Bear A', 'Bear C']],
  ['bear a q', []],
  ['pim iso', ['Pim', 'Isolde']],
  ['pim, bear a c', ['Pim', 'Bear A', 'Bear C']],
  ['pim nobody', []],
  ['(', []],
  [' ', []],
])('"%s" finds %j', (typed, names) => {
  expect(find(typed)).toEqual(names);
});

test('a letter means the next who wears it, down the order and round', () => {
  expect(find('a', 'Isolde')).toEqual(['Bear A']);
  expect(find('d', 'Isolde')).toEqual(['Wracker D']);
});

test('the letters of one search all belong to one kind', () => {
  expect(find('a d', 'Isolde')).toEqual(['Wracker A', 'Wracker D']);
});

test('someone who is out is found only when nobody standing fits', () => {
  expect(find('c')).toEqual(['Bear C']);
  expect(find('wr c')).toEqual(['Wracker C']);
});
