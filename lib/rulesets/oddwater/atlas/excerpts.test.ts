import { expect, test } from 'vitest';
import { MarshTable } from '../testing/marsh';
import { findBook } from './atlas';
import { liesAhead, partsOf, quotedIn, slotOf } from './excerpts';

const marsh = () => findBook(new MarshTable().prep, 'marsh');
const allParts = () => marsh().locations.flatMap((location) => partsOf(marsh(), location));
const ahead = (table) =>
  allParts()
    .filter((part) => liesAhead(table, table.prep, part))
    .map(({ path }) => path.at(-1));

test('a location heads its scenes, and its travel takes no line', () => {
  const parts = partsOf(marsh(), marsh().locations[0]);
  expect(parts.map(({ name, slot }) => `${slot}: ${name}`)).toEqual([
    'Scenes: The Gate',
    'Monsters: Toads',
    'Rewards: The chest',
    'Scenes: Tracks',
  ]);
});

test.each([
  ['challenge', { form: 'check' }, 'Numbers'],
  ['puzzle', { form: 'puzzle' }, 'Numbers'],
  ['event', { form: 'hazard' }, 'Numbers'],
  ['event', null, 'Scenes'],
  ['camp', null, 'Scenes'],
  ['passage', null, 'Scenes'],
  // Left over from when it was of another kind.
  ['conversation', { form: 'check' }, 'Scenes'],
])('a %s decided by %j goes in %s', (kind, challenge, slot) => {
  expect(slotOf({ kind, challenge, text: '' })).toBe(slot);
});

test('a path that leads nowhere quotes nothing', () => {
  expect(quotedIn(marsh(), ['gate', 'toads']).interaction.name).toBe('Toads');
  for (const path of [['moor'], ['gate', 'goat'], ['gate', 'toads', 'legs']]) {
    expect(quotedIn(marsh(), path)).toBeUndefined();
  }
});

test('what is settled, walked past or given up no longer lies ahead', () => {
  const table = new MarshTable();
  expect(ahead(table)).toHaveLength(allParts().length);
  expect(ahead(table.setOut().beatToads()).slice(0, 3)).toEqual(['chest', 'tracks', 'fork']);
  expect(ahead(table.go('fork', 'high'))[0]).toBe('mill');
  table.command({ type: 'finishBook', overrule: true });
  expect(ahead(table)).toEqual([]);
});
