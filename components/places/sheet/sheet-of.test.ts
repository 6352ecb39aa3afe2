import { expect, test } from 'vitest';
import { findSite } from '@/lib/places/site';
import { keepPrep } from '@/lib/places/testing/keep';
import { sheetOf } from './sheet-of';

const edited = (id: string, fields: object) => ({ ...keepPrep().get(id), ...fields });

function sheet(sectionId: string, ...changed: object[]) {
  const prep = keepPrep(...changed);
  return sheetOf(findSite(prep, 'keep'), prep.get(sectionId), prep);
}

test('a check is listed once, with every room of the section that places or cues it', () => {
  const { checks, rewards } = sheet(
    'halls',
    { kind: 'check', id: 'pit', name: 'Pit' },
    { kind: 'check', id: 'doors', name: 'Swollen doors' },
    { kind: 'reward', id: 'urn', name: 'Urn' },
    edited('halls', { markdown: '![[doors]]' }),
    edited('gate', { markdown: '## Traps\n\n![[pit]]\n\n![[deleted]]' }),
    edited('chapel', { markdown: 'Another [[pit]].' }),
    edited('crypt', { markdown: '![[pit]]\n\n![[urn]]' }),
  );
  expect(checks.map(({ record, keys }) => [record.id, keys])).toEqual([
    ['doors', []],
    ['pit', ['1', '5']],
  ]);
  expect(rewards).toEqual([]);
});

test('groups come in the order of their rooms, with any patrol that passes through', () => {
  const ids = (...args) => sheet(...args).groups.map(({ id }) => id);
  expect(ids('halls')).toEqual(['guards', 'watch', 'priests']);
  expect(ids('vaults', edited('watch', { routeIds: ['crypt'] }))).toEqual(['watch', 'sleeper']);
});

test('the ways in and out are those that leave the section, whichever end holds them', () => {
  const ways = (id: string) => sheet(id).ways.map(({ way, room }) => [room.id, way.exit.type]);
  expect(ways('halls')).toEqual([
    ['gate', 'door'],
    ['kitchen', 'stairs'],
  ]);
  expect(ways('vaults')).toEqual([['crypt', 'stairs']]);
});

test('the creatures are those of its groups and of the fights in its rooms', () => {
  const fight = {
    kind: 'fight',
    id: 'ambush',
    name: 'Ambush',
    roster: [{ id: 'a', creatureId: 'wolf' }],
  };
  const { creatures } = sheet('halls', fight, edited('gate', { markdown: '![[ambush]]' }));
  expect(sheet('halls', fight, edited('gate', { markdown: 'See [[ambush]].' })).fights).toEqual([]);
  expect(creatures.map(({ creatureId }) => creatureId)).toEqual(['goblin', 'wolf']);
});
