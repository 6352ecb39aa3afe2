import { expect, test } from 'vitest';
import { skirmish } from '../testing';

test('a manual order outlasts rounds, removals and edits', () => {
  const table = skirmish();
  table.move('Rat', 'Pim');
  table.next(8);
  table.remove('Ogre');
  table.set('Rat', { side: 'party', hp: 2 });
  expect(table.order).toEqual(['Rat', 'Pim', 'Isolde']);
});

test('a newcomer goes in by initiative, whoever has been dragged to the top or the end', () => {
  const table = skirmish();
  table.move('Rat', 'Pim');
  table.add('ogre', 12, { name: 'Troll' });
  expect(table.order).toEqual(['Rat', 'Pim', 'Ogre', 'Troll', 'Isolde']);

  table.move('Rat', null);
  table.move('Pim', null);
  table.add('ogre', 13, { name: 'Giant' });
  expect(table.order).toEqual(['Ogre', 'Giant', 'Troll', 'Isolde', 'Rat', 'Pim']);
});

test('a newcomer goes in by initiative among the hidden too', () => {
  const table = skirmish();
  table.add('rat', 14, { name: 'Quick', visibility: 'hidden' });
  table.add('rat', 11, { name: 'Slow', visibility: 'hidden' });
  table.add('ogre', 12, { name: 'Troll' });
  expect(table.order).toEqual(['Pim', 'Ogre', 'Quick', 'Troll', 'Slow', 'Isolde', 'Rat']);
});

test('a new initiative moves its owner alone', () => {
  const table = skirmish();
  table.set('Rat', { initiative: 16 });
  expect(table.order).toEqual(['Pim', 'Rat', 'Ogre', 'Isolde']);
});
