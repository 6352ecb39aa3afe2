import { expect, test } from 'vitest';
import { expectSurvivesDamage } from '../testing';
import { read, tablesIn, warningsIn } from './testing/read';

const table = (results, fields = {}) => ({ name: 'Moor', formula: '1d2', results, ...fields });
const rowOf = (result) =>
  read(JSON.stringify(table([{ range: [1, 2], ...result }]))).tables[0].rows[0];

test.each([
  ['<p>[[1d4 + 1]] crows &amp; a <b>kite</b></p><p>Rain</p>', '1d4 + 1 crows & a kite Rain'],
  ['[[/r 2d6[fire] # Burn]] or [[/gmr 1d2]]{a coin}', '2d6 or a coin'],
  ['A [[/save ability=dex dc=12 format=long]]', 'A DC 12 Dexterity saving throw'],
  ['[[/check prc 14]]', 'DC 14 Perception check'],
  ['[[/damage 2d6 type=cold]] and &amp;Reference[Prone apply=false]', '2d6 cold and Prone'],
  ['@UUID[Compendium.a.b.Item.x]{Rope} , frayed', 'Rope, frayed'],
])('%s is plain words', (text, words) => {
  expect(rowOf({ type: 0, text })).toEqual({ min: 1, max: 2, text: words });
});

test.each([
  { type: 1, collection: 'Actor', resultId: 'x', text: 'Wolf' },
  { type: 2, documentCollection: 'dnd5e.monsters', documentId: 'x', text: 'Wolf' },
  { type: 'document', documentUuid: 'Compendium.a.b.Actor.x', name: 'Wolf', description: '' },
  { type: 'text', name: '', description: '@UUID[Actor.x]{Wolf}' },
])('an actor is a creature in %j', (result) => {
  expect(rowOf(result)).toEqual({ min: 1, max: 2, text: 'Wolf', creatures: ['Wolf'] });
});

test('with no formula the weights give the ranges', () => {
  const results = [
    { text: 'Fog', weight: 3, range: [1, 1] },
    { text: 'Sun', range: [1, 1] },
  ];
  expect(tablesIn(JSON.stringify(table(results, { formula: '' })))).toEqual([
    ['Moor', 'd4', '1-3 Fog', '4-4 Sun'],
  ]);
});

test('results that overlap come up together', () => {
  const text = JSON.stringify(
    table([
      { text: 'Fog', range: [1, 2] },
      { text: 'Bats', range: [2, 2] },
    ]),
  );
  expect(tablesIn(text)).toEqual([['Moor', '1d2', '1-1 Fog', '2-2 Fog · Bats']]);
});

test('a formula that needs an actor is replaced, and that is said', () => {
  const text = JSON.stringify(table([{ text: 'Fog', range: [1, 6] }], { formula: '1d4 + @prof' }));
  expect(warningsIn(text)).toEqual([
    expect.stringContaining('cannot be rolled here, so it has d6'),
  ]);
});

const PACK = JSON.stringify([
  table([
    { type: 1, range: [1, 1], documentCollection: 'RollTable', documentId: 'g', text: 'Old name' },
    { type: 'document', range: [2, 2], documentUuid: 'RollTable.far', name: 'Ruins' },
  ]),
  table([{ text: '[[1d4]] wolves', range: [1, 2] }], { _id: 'g', name: 'Beasts' }),
]);

test('a table that is rolled is found by its id, or else is needed', () => {
  const [{ rows, needs }] = read(PACK).tables;
  expect([rows.map(({ tables }) => tables), needs]).toEqual([[['Beasts'], ['Ruins']], ['Ruins']]);
});

test('a damaged pack is read or refused', () => expectSurvivesDamage(PACK));
