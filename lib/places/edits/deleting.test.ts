import { expect, it } from 'vitest';
import { courseOf } from '../map/courses';
import { findSite } from '../site';
import { keepPrep } from '../testing/keep';
import { deletionNotice } from './deletion-notice';
import { deletingRooms } from './room-edits';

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
