import { expect, test } from 'vitest';
import { stepsTo, walkBetween } from './paths';
import { findSite, idsOfSite } from './site';
import { keepPrep } from './testing/keep';
import { tableOf, warren } from './testing/warren';

const room = (id, key, exits = []) => ({
  ...{ kind: 'room', id, siteId: 'keep', sectionId: 'halls' },
  ...{ key, name: id, exits },
});

test('rooms run section by section, with 2 before 10 and 2 before 2a', () => {
  const site = findSite(keepPrep(room('ten', '10'), room('nook', '2a')), 'keep');
  expect(site.rooms.map(({ key }) => key).join(' ')).toBe('1 2 2a 3 4 5 6 10 7 8');
});

test('an exit is seen from both ends', () => {
  const site = findSite(keepPrep(), 'keep');
  expect(site.waysOf('hall').map(({ id }) => id)).toEqual([
    'gate/hall/exit2',
    'barracks/hall/exit1',
    'hall/kitchen/exit2',
  ]);
});

test('no two ways share an id, whatever their exits are called', () => {
  const exits = (...toIds) => toIds.map((toId) => ({ id: 'door', toId }));
  const prep = keepPrep(room('a', 'A', exits('b', 'gate', null, null)), room('b', 'B', exits('a')));
  expect(
    findSite(prep, 'keep')
      .waysOf('a')
      .map(({ id }) => id),
  ).toEqual(['a/b/door/a', 'a/gate/door', 'a/door', 'a/b/door/b']);
});

test('an exit to a room that is gone, or to its own room, is no way', () => {
  const exits = [
    { id: 'a', toId: 'gone' },
    { id: 'b', toId: 'odd' },
  ];
  expect(findSite(keepPrep(room('odd', '9', exits)), 'keep').waysOf('odd')).toEqual([]);
});

test('a one-way exit is walked one way, and heard both ways', () => {
  const site = findSite(keepPrep(), 'keep');
  expect(walkBetween(site, 'hall', 'well')).toEqual(['kitchen', 'crypt', 'well']);
  expect(walkBetween(site, 'well', 'hall')).toBeNull();
  expect(stepsTo(site, 'hall', 'sound').get('well')).toBe(3);
});

test('a site is read with what its rooms place, and nothing else', () => {
  const prep = keepPrep(
    { kind: 'reward', id: 'gold', name: 'Gold' },
    { kind: 'reward', id: 'elsewhere', name: 'Elsewhere' },
    { ...room('hoard', '9'), markdown: '![[gold]]' },
  );
  const unread = [...prep.keys()].filter((id) => !idsOfSite(prep, 'keep').includes(id));
  expect(unread).toEqual(['elsewhere']);
});

test('loads with a site every table that its own may roll, however deep or circular', () => {
  const more = [
    tableOf('monsters', [{ tableIds: ['inner'] }]),
    tableOf('inner', [{ tableIds: ['innermost'] }]),
    tableOf('innermost', [{ tableIds: ['monsters', 'gone'] }]),
    tableOf('unused', [{}]),
  ];
  const { prep } = warren({ more });
  const others = [...prep.keys()].filter((id) => id !== 'unused');
  expect(idsOfSite(prep, 'warren').sort()).toEqual(others.sort());
});
