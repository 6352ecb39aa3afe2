import { expect, test } from 'vitest';
import { skirmish } from '../testing';
import { colourOf, letterFor } from './marks';

const rats = (table) => table.order.filter((name) => name.startsWith('Rat'));

test('letters run on past Z', () => {
  expect([0, 25, 26, 27, 701, 702].map(letterFor)).toEqual(['A', 'Z', 'AA', 'AB', 'ZZ', 'AAA']);
});

test('one of a kind has no letter until a second comes', () => {
  const table = skirmish();
  expect(rats(table)).toEqual(['Rat']);
  table.add('rat', 1);
  expect(rats(table)).toEqual(['Rat A', 'Rat B']);
});

test('a letter stays on its miniature, and is never given again', () => {
  const table = skirmish();
  table.add('rat', 1, { count: 2 });
  table.remove('Rat A', 'Rat C');
  table.add('rat', 1);
  expect(rats(table)).toEqual(['Rat B', 'Rat D']);
});

test('someone hidden until they act is lettered as they act', () => {
  const table = skirmish();
  table.add('rat', 1, { visibility: 'untilActs' });
  expect(rats(table)).toEqual(['Rat', 'Rat']);
  const command = { actorId: table.fight.combatants.at(-1).id, targetId: table.id('Pim') };
  table.rolling(1).do({ type: 'rules', command });
  expect(rats(table)).toEqual(['Rat A', 'Rat B']);
});

test('letters follow the name that players know', () => {
  const table = skirmish();
  table.set('Ogre', { alias: 'Rat' });
  expect(table.order).toEqual(['Pim', 'Ogre A', 'Isolde', 'Rat B']);
});

test.each([2, 8])('after %i of one kind, another kind starts on another colour', (count) => {
  const table = skirmish();
  table.add('rat', 1, { count, name: 'Cultist' });
  table.add('rat', 1, { count: 2, name: 'Zombie' });
  table.add('rat', 1, { name: 'Zombie' });
  const colours = ['Cultist A', 'Zombie A', 'Zombie B', 'Zombie C'].map((name) =>
    colourOf(table.actor(name).combatant),
  );
  expect(new Set(colours).size).toBe(4);
});
