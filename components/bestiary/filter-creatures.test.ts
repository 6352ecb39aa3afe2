import { expect, test } from 'vitest';
import { filterChoices, filterCreatures, NO_FILTERS, withRankEnd } from './filter-creatures';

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
  [{ highest: 0.25, size: 'Tiny' }, ['Wolf Eel']],
  [{ lowest: 2, highest: 10 }, ['Bog Wolf', 'Jack-o’-Fen']],
  [{ lowest: 2, highest: 2 }, ['Jack-o’-Fen']],
  [{ highest: 0 }, []],
  [{ search: 'wolf', type: 'undead' }, []],
])('%j finds %j', (filters, names) => {
  const found = filterCreatures(creatures, { ...NO_FILTERS, ...filters });
  expect(found.map(({ name }) => name)).toEqual(names);
});

test('ranks and sizes are offered from least to most', () => {
  expect(filterChoices(creatures)).toEqual({
    rank: [
      { label: '1/4', value: 0.25 },
      { label: '2', value: 2 },
      { label: '10', value: 10 },
    ],
    type: ['beast', 'undead'],
    size: ['Tiny', 'Medium', 'Large'],
  });
});

test.each([
  ['lowest', 2, { lowest: 2, highest: 3 }],
  ['lowest', 5, { lowest: 5, highest: 5 }],
  ['highest', 0, { lowest: 0, highest: 0 }],
  ['highest', null, { lowest: 1, highest: null }],
])('from 1 to 3, setting the %s to %s gives %j', (end, value, range) => {
  expect(withRankEnd({ ...NO_FILTERS, lowest: 1, highest: 3 }, end, value)).toMatchObject(range);
});
