import { expect, it } from 'vitest';
import { courseOf } from '../map/courses';
import { findSite, partsOfSite } from '../site';
import { keepPrep } from '../testing/keep';
import { hoardIn, warren } from '../testing/warren';
import { deletionNotice } from './deletion-notice';
import { deletingRooms } from './room-edits';
import { deletingLevel, deletingSite } from './site-edits';

const keep = findSite(keepPrep(), 'keep');

it.each(keep.rooms.map(({ id }) => id))('moves no other exit when the %s is deleted', (roomId) => {
  const prep = keepPrep(...deletingRooms(keep, [roomId]).flatMap(({ after }) => after ?? []));
  prep.delete(roomId);
  const site = findSite(prep, 'keep');
  for (const way of site.ways) {
    const { from, path } = courseOf(
      keep,
      keep.ways.find(({ id }) => id === way.id),
    );
    const course = courseOf(site, way);
    expect([course.from.at, course.path]).toEqual([from.at, path]);
  }
});

it('names the groups and counts the exits that a deleted room takes with it', () => {
  const noticeOf = (id) => deletionNotice(keep, keep.room(id).name, deletingRooms(keep, [id]));
  expect(noticeOf('chapel')).toBe(
    'Chapel is deleted, with 3 exits to it. That changes the post or route of Priests and Watch. Undo brings it back.',
  );
  expect(noticeOf('well')).toBe('Dry well is deleted, with 1 exit to it. Undo brings it back.');
});

const STOCKED = [
  hoardIn('r0', 10),
  hoardIn('r1', 10),
  { kind: 'trap', id: 'pit', siteId: 'warren', roomId: 'r0', name: 'Pit' },
  { kind: 'stocking', id: 'stocking', siteId: 'warren', levelId: 'level' },
  { kind: 'level', id: 'lower', siteId: 'warren', name: 'Lower', number: 2 },
];
const idsGone = (changes) => changes.flatMap(({ id, after }) => (after ? [] : id)).sort();

it('deletes hoards and traps with their room, and says so', () => {
  const { site } = warren({ more: STOCKED });
  const changes = deletingRooms(site, ['r0']);
  expect(idsGone(changes)).toEqual(['hoard-r0', 'pit', 'r0']);
  expect(deletionNotice(site, 'A room', changes)).toContain('It held 1 hoard and 1 trap.');
});

it('strands no part of a stocked level or site', () => {
  const { site, prep, level } = warren({ more: STOCKED });
  const parts = partsOfSite(prep, 'warren').map(({ id }) => id);
  expect(idsGone(deletingSite(site))).toEqual(['warren', ...parts].sort());
  const onLevel = parts.filter((id) => id !== 'lower').sort();
  expect(idsGone(deletingLevel(site, level).changes)).toEqual(onLevel);
});
