import { expect, test } from 'vitest';
import { findTables } from './find-tables';
import { shelvesOf } from './shelves';
import { tableOf } from './testing/tables';

const namesOf = (tables) => tables.map(({ name }) => name);

test('a site’s shelf holds its sections’ tables and those that they roll', () => {
  const rolling = (name, id) => tableOf(name, 'd1', ['1', { tableIds: [id] }]);
  const tables = [
    rolling('monsters', 'moods'),
    rolling('moods', 'monsters'),
    tableOf('rumours', 'd6'),
  ];
  const sites = [
    { id: 'keep', name: 'Keep' },
    { id: 'manor', name: 'Manor' },
  ];
  const shelves = shelvesOf(tables, sites, [
    { siteId: 'keep', monstersId: 'monsters', dressingId: 'gone' },
  ]);
  expect(shelves.map(({ site, tables }) => [site?.name, ...namesOf(tables)])).toEqual([
    [undefined, 'rumours'],
    ['Keep', 'monsters', 'moods'],
  ]);
});

test('tables are found by the starts of their words, a whole name first', () => {
  const tables = ['Bad weather', 'Weather at sea', 'Weather', 'Café talk'].map((name) => ({
    name,
  }));
  expect(namesOf(findTables(tables, 'weather'))).toEqual([
    'Weather',
    'Weather at sea',
    'Bad weather',
  ]);
  expect(namesOf(findTables(tables, 'ta cafe'))).toEqual(['Café talk']);
  expect(findTables(tables, 'eather')).toEqual([]);
});
