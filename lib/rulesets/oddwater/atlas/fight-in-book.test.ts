import { expect, test } from 'vitest';
import { MarshTable } from '../testing/marsh';
import { addressOfFight, fightInBook } from './fight-in-book';

test('a combat of a book is found by its address, and nothing else is', () => {
  const table = new MarshTable();
  const at = (id) => fightInBook(table.prep, addressOfFight(table.spot(id, 'gate')));
  expect(at('toads')).toMatchObject({
    name: 'Toads',
    roster: [{ creatureId: 'toad', count: '2' }],
  });
  expect([at('chest'), at('gone'), fightInBook(table.prep, 'marsh')]).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});
