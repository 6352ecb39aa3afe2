import { expect, test } from 'vitest';
import { readBands, readCreatureQuery, searchCreatures } from './creature-query';

const bestiary = ['Hobgoblin', 'Goblin', 'Dire Wolf', 'Wolf', 'Harpy', 'Giant Rat', 'Lich'].map(
  (name) => ({ name, type: 'beast', rankValue: 1 }),
);
const found = (text) => searchCreatures(bestiary, text).map(({ name }) => name);

test.each([
  ['3 goblins', 3, 'goblins'],
  ['3x goblin', 3, 'goblin'],
  ['dire wolf x2', 2, 'dire wolf'],
  ['2 xorn', 2, 'xorn'],
  ['goblin', 1, 'goblin'],
])('"%s" is %i of "%s"', (text, count, name) => {
  expect(readCreatureQuery(text)).toEqual({ count, name });
});

test('the very name comes before names that hold it', () => {
  expect(found('goblin')).toEqual(['Goblin', 'Hobgoblin']);
});

test('plurals find their singular', () => {
  expect(found('goblins')).toEqual(['Goblin', 'Hobgoblin']);
  expect(found('wolves')).toEqual(['Wolf', 'Dire Wolf']);
  expect(found('Harpies')).toEqual(['Harpy']);
  expect(found('liches')).toEqual(['Lich']);
  expect(found('giant rats')).toEqual(['Giant Rat']);
});

test('a blank finds nothing', () => {
  expect(found(' ')).toEqual([]);
});

test.each([
  ['2 wolves, a harpy and lich x3', ['2 Wolf', '1 Harpy', '3 Lich']],
  ['2 wolves and a teapot', []],
  ['2 wolves,', []],
])('"%s" is the bands %j', (text, bands) => {
  const read = readBands(bestiary, text);
  expect(read.map(({ count, creature }) => `${count} ${creature.name}`)).toEqual(bands);
});
