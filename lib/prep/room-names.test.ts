import { expect, test } from 'vitest';
import { roomTitle } from '@/lib/places/site';
import { keepPrep } from '@/lib/places/testing/keep';
import { roomNamesIn, updatedNames } from './room-names';

test('a list of names follows the rooms that have been renamed, added or deleted since', () => {
  const prep = keepPrep();
  const read = new Map([
    ['hall', { ...prep.get('hall'), name: 'Feast hall' }],
    ['nook', { ...prep.get('hall'), id: 'nook', key: '2a', name: 'Nook' }],
  ]);
  const names = updatedNames(roomNamesIn(prep), read, new Set(['barracks']));
  expect(names.slice(0, 4).map(roomTitle)).toEqual([
    '1. Gatehouse',
    '2. Feast hall',
    '2a. Nook',
    '4. Kitchen',
  ]);
});
