import { expect, test } from 'vitest';
import { filterChoices, filterCreatures, NO_FILTERS } from './filter-creatures';

const creatures = [
  ['Bog Wolf', 'beast', 'Large', '10', 10],
  ['Wolf Eel', 'beast', 'Tiny', '1/4', 0.25],
  ['Wolf', 'beast', 'Medium', '1/4', 0.25],
  ['Jack-o’-Fen', 'undead', 'Tiny', '2', 2],
].map(([name, type, size, rank, rankValue]) => ({ id: name, name, type, size, rank, rankValue }));

test.each([
  [{}, ['Bog Wolf', 'Wolf Eel', 'Wolf', 'Jack-o’-Fen']],
  [{ search: ' WOLF' }, ['Wolf', 'Wolf Eel', 'Bog Wolf']],
  [{ search: 'wolves bog' }, ['Bog Wolf']],
  [{ search: "jack o' fen" }, ['Jack-o’-Fen']],
  [{ search: 'undead' }, ['Jack-o’-Fen']],
  [{ rank: '1/4', size: 'Tiny' }, ['Wolf Eel']],
  [{ search: 'wolf', type: 'undead' }, []],
])('%j finds %j', (filters, names) => {
  const found = filterCreatures(creatures, { ...NO_FILTERS, ...filters });
  expect(found.map(({ name }) => name)).toEqual(names);
});

test('ranks and sizes are offered from least to most', () => {
  expect(filterChoices(creatures)).toEqual({
    rank: ['1/4', '2', '10'],
    type: ['beast', 'undead'],
    size: ['Tiny', 'Medium', 'Large'],
  });
});
