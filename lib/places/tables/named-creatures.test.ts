import { expect, test } from 'vitest';
import { randomTableSchema } from '@/lib/prep/records/random-table';
import { creatureReader, withNamedCreatures } from './named-creatures';
import { tableOf } from './testing/tables';

const NAMES = ['Goblin', 'Ogre', 'Wolf', 'Wolf Spider', 'Harpy', 'Zombie', 'Lich', 'Rat', 'Horse'];
const read = creatureReader(
  NAMES.map((name) => ({ id: name.toLowerCase().replace(' ', '-'), name })),
);

test.each([
  ['2d4 goblins arguing with an ogre', ['2d4 goblin', '1 ogre']],
  ['1d4 + 1 Wolves, three harpies', ['1d4+1 wolf', '3 harpy']],
  ['12 zombies, 2 liches and 2 horses', ['12 zombie', '2 lich', '2 horse']],
  ['A wolf spider', ['1 wolf-spider']],
  ['Ogre, asleep', ['1 ogre']],
  ['1d6 rations and the smell of goblins', []],
  ['2-in-6 goblins, or 2-5 rats', []],
  ['Goblin graffiti', []],
  ['', []],
])('%j names %j', (text, expected) => {
  expect(read(text).map(({ count, creatureId }) => `${count} ${creatureId}`)).toEqual(expected);
});

test('only rows without creatures are given those that they name', () => {
  const creatures = [{ id: 'own', creatureId: 'wolf' }];
  const table = tableOf('t', 'd3', '1 2d4 rats', ['2 An ogre', { creatures }], '3 Fog');
  const { rows } = randomTableSchema.parse(withNamedCreatures(table, read));
  const ids = rows.map((row) => row.creatures.map(({ creatureId }) => creatureId));
  expect(ids).toEqual([['rat'], ['wolf'], []]);
});
