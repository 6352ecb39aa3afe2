import { expect, test } from 'vitest';
import { findSite } from '@/lib/places/site';
import { keepPrep } from '@/lib/places/testing/keep';
import { pathTo } from '@/lib/prep/path-to';
import { openedBy, readAddress, writeAddress } from './address';

const prep = keepPrep();
const site = findSite(prep, 'keep');

function opened(search: string, partyRoomId = null) {
  const { level, section, room } = openedBy(readAddress(search), site, partyRoomId);
  return [level.id, section.id, room?.id];
}

test.each([
  ['', null, ['ground', 'halls', undefined]],
  ['', 'crypt', ['below', 'vaults', 'crypt']],
  ['view=key', 'crypt', ['below', 'vaults', 'crypt']],
  ['level=ground', 'crypt', ['ground', 'halls', undefined]],
  ['level=ground&room=well', 'gate', ['below', 'vaults', 'well']],
  ['level=below&room=deleted', 'gate', ['below', 'vaults', undefined]],
  ['section=vaults', 'gate', ['below', 'vaults', undefined]],
  ['level=nowhere&section=nowhere', null, ['ground', 'halls', undefined]],
])('%j with the party in %s opens %j', (search, partyRoomId, expected) => {
  expect(opened(search, partyRoomId)).toEqual(expected);
});

test('the address of each part of a site is read and written unchanged', () => {
  for (const record of prep.values()) {
    const [, search = ''] = pathTo(record).split('?');
    expect(writeAddress(readAddress(search))).toBe(search);
  }
});

test('an unknown view is the map', () => {
  expect(readAddress('view=constructor').view).toBe('map');
});

test('a step stays in the address only while stocking is open', () => {
  const address = readAddress('view=stock&level=below&step=budget');
  expect(writeAddress(address)).toBe('view=stock&level=below&step=budget');
  expect(writeAddress({ ...address, view: 'map' })).toBe('level=below');
});
