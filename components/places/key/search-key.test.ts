import { expect, test } from 'vitest';
import { untouchedSite } from '@/lib/engine/state/site';
import { findSite } from '@/lib/places/site';
import { keepPrep } from '@/lib/places/testing/keep';
import { searchKey, textsOfRooms } from './search-key';

test('a room is found by what its traps and hoards say', () => {
  const lines = [{ type: 'gems', name: 'Garnet', worth: 50 }];
  const prep = keepPrep(
    { kind: 'hoard', id: 'tithes', siteId: 'keep', roomId: 'vault', name: 'Tithes', lines },
    { kind: 'trap', id: 'pit', siteId: 'keep', roomId: 'hall', name: 'Pit', builder: 'Miners' },
  );
  const texts = textsOfRooms(findSite(prep, 'keep'), untouchedSite('keep'), () => '');
  const found = (query) => searchKey(texts, new Map(), query).map(({ id }) => id);
  expect(['garnet', 'hoard', 'trap miners'].map(found)).toEqual([['vault'], ['vault'], ['hall']]);
});
