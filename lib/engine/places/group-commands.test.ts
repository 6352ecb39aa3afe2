import { expect, test } from 'vitest';
import { atTheKeep } from './testing/at-the-keep';

const move = (groupId, roomId) => ({ type: 'group.move', groupId, roomId });
const recount = (groupId, left) => ({ type: 'group.strength', groupId, lineId: 'line', left });
const NIGHT = { type: 'site.roster', siteId: 'keep', isSecond: true };

test('a group is moved to any room, and back to its post', () => {
  const { table, where } = atTheKeep();
  table.do(move('priests', 'well'));
  expect(where('priests')).toBe('well');
  table.do(move('priests', null));
  expect(where('priests')).toBe('chapel');
});

test('a group whose room is deleted is at its post again', () => {
  const { table, where } = atTheKeep();
  table.do(move('guards', 'well'));
  table.unprepare('well');
  expect(where('guards')).toBe('barracks');
});

test('a group that has moved goes to a post that it is given afterwards', () => {
  const { table, where, edit, pass } = atTheKeep();
  table.do(move('guards', 'well'));
  pass();
  edit('guards', { roomId: 'hall' });
  edit('watch', { roomId: null });
  expect([where('guards'), where('watch')]).toEqual(['hall', undefined]);
  table.do(move('watch', 'gate'));
  expect(where('watch')).toBe('gate');
});

test('a stationary group, a dead one and a missing room are refused', () => {
  const { table } = atTheKeep();
  expect(table.refusal(move('sleeper', 'well'))).toMatch(/stationary group never leaves/);
  expect(table.refusal(move('guards', 'moon'))).toBe('That room is not in Rook Keep.');
  table.do(recount('guards', 0));
  expect(table.refusal(move('guards', 'hall'))).toBe('Nobody is left of Guards.');
});

test('a loss stays a loss when the count is rewritten', () => {
  const { table, left, edit } = atTheKeep();
  table.do(recount('guards', 1));
  edit('guards', { members: [{ id: 'line', creatureId: 'ogre', count: '6' }] });
  expect(left('guards')).toBe(3);
});

test('recounting settles a count of dice, and can add recruits', () => {
  const { table, left } = atTheKeep();
  expect(left('priests')).toBeNull();
  table.do(recount('priests', 3));
  table.do(recount('guards', 7));
  expect([left('priests'), left('guards')]).toEqual([3, 7]);
});

test('the second roster moves everyone to their posts in it, with their losses', () => {
  const { table, where, left, resident, pass } = atTheKeep();
  table.do(recount('guards', 2));
  pass();
  table.do(NIGHT);
  expect([where('guards'), left('guards'), where('watch')]).toEqual(['gate', 2, 'kitchen']);
  expect(resident('guards').post.mobility).toBe('mostlyStationary');
});

test('a group can be away under one roster', () => {
  const { table, where, edit } = atTheKeep();
  edit('priests', { second: { roomId: null } });
  table.do(NIGHT);
  expect(where('priests')).toBeUndefined();
});

test('a second roster that is taken away is no longer in force', () => {
  const { table, where, edit } = atTheKeep();
  table.do(NIGHT);
  edit('keep', { secondRoster: '' });
  expect(where('guards')).toBe('barracks');
  expect(table.refusal(NIGHT)).toBe('Rook Keep has no second roster.');
});
