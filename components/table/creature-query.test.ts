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
  ['3', 3, ''],
  ['a', 1, 'a'],
  ['six goblins', 6, 'goblins'],
  ['a pair of wolves', 2, 'wolves'],
  ['a giant rat', 1, 'giant rat'],
  ['giant xorn', 1, 'giant xorn'],
  ['1d4 wolves', '1d4', 'wolves'],
  ['2d6 + 1 giant rats', '2d6 + 1', 'giant rats'],
  ['2d6 × Goblin', '2d6', 'Goblin'],
  ['2-5 rats', '1d4+1', 'rats'],
  ['PCs + 1 goblins', 'PCs + 1', 'goblins'],
  ['2 x PCs goblins', '2 x PCs', 'goblins'],
  ['two goblins per hero', '2 x PCs', 'goblins'],
  ['one more giant rat than there are heroes', 'PCs + 1', 'giant rat'],
  ['two fewer wolves than heroes', 'PCs - 2', 'wolves'],
])('"%s" is %s of "%s"', (text, count, name) => {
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

test.each([
  ['gobins', 'Goblin'],
  ['golbin', 'Goblin'],
  ['dire wovles', 'Dire Wolf'],
  ['harppy', 'Harpy'],
  ['gaint rats', 'Giant Rat'],
  ['golf', undefined],
  ['gremlins', undefined],
])('a slip of one letter in a long word is forgiven: "%s"', (text, name) => {
  expect(found(text)[0]).toBe(name);
});

test('a blank finds nothing', () => {
  expect(found(' ')).toEqual([]);
});

test.each([
  ['2 wolves, a harpy and lich x3', ['2 Wolf', '1 Harpy', '3 Lich']],
  ['PCs + 1 goblins + 1d4 + 1 wolves, and a lich', ['PCs + 1 Goblin', '1d4 + 1 Wolf', '1 Lich']],
  ['2 wolves and a teapot', []],
  ['2 wolves,', []],
])('"%s" is the bands %j', (text, bands) => {
  const read = readBands(bestiary, text);
  expect(read.map(({ count, creature }) => `${count} ${creature.name}`)).toEqual(bands);
});
