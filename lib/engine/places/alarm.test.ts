import { expect, test } from 'vitest';
import { atTheKeep } from './testing/at-the-keep';

const SPREAD = { type: 'alarm.spread', siteId: 'keep' };

function alarmIn(roomId: string) {
  const keep = atTheKeep();
  keep.enter(roomId);
  keep.table.do({ type: 'alarm.raise', roomId });
  return keep;
}

test('it is heard one exit away at first, and one further each time it spreads', () => {
  const { table, alerted } = alarmIn('gate');
  expect(alerted()).toEqual([]);
  table.do(SPREAD);
  expect(alerted()).toEqual(['guards', 'watch']);
  table.do(SPREAD);
  expect(alerted()).toEqual(['guards', 'priests', 'sleeper', 'watch']);
});

test('patrols and mobile groups come a room at a time, and the rest hold theirs', () => {
  const { table, where } = alarmIn('gate');
  const places = () => ['guards', 'watch', 'priests', 'sleeper'].map(where);
  table.do(SPREAD);
  expect(places()).toEqual(['barracks', 'kitchen', 'chapel', 'crypt']);
  table.do(SPREAD);
  expect(places()).toEqual(['hall', 'hall', 'chapel', 'crypt']);
  table.do(SPREAD);
  expect(table.told).toContain('Walking in on the party in 1. Gatehouse: Guards');
  table.do(SPREAD);
  expect(places()).toEqual(['gate', 'gate', 'chapel', 'crypt']);
});

test('a group on its way to the alarm stops where it meets the party', () => {
  const { table, where, enter } = alarmIn('gate');
  enter('hall');
  for (let press = 0; press < 4; press++) table.do(SPREAD);
  expect(where('guards')).toBe('hall');
});

test('it is heard through a one-way door that nobody can come back through', () => {
  const keep = atTheKeep();
  keep.edit('guards', { roomId: 'well' });
  keep.table.do({ type: 'alarm.raise', roomId: 'crypt' });
  keep.table.do(SPREAD);
  expect(keep.alerted()).toContain('guards');
  expect(keep.where('guards')).toBe('well');
});

test('a turn spreads it, and an alerted patrol leaves its round', () => {
  const { pass, where } = alarmIn('hall');
  pass();
  expect([where('guards'), where('watch')]).toEqual(['hall', 'hall']);
});

test("it dies down after the site's number of turns, and everyone goes back", () => {
  const { table, pass, where, site, alerted, edit } = alarmIn('hall');
  table.do({ type: 'site.leave', siteId: 'keep' });
  edit('keep', { alarmTurns: 7 });
  pass('hour');
  expect(site().alarm).not.toBeNull();
  pass();
  expect(site().alarm).toBeNull();
  expect(alerted()).toEqual([]);
  expect([where('guards'), where('watch')]).toEqual(['barracks', 'kitchen']);
});

test('standing down leaves a group that has found the party where it is', () => {
  const { table, where } = alarmIn('hall');
  table.do(SPREAD);
  table.do({ type: 'alarm.end', siteId: 'keep' });
  expect(where('guards')).toBe('hall');
});

test('over a week it runs its course without meeting the party', () => {
  const { table, where, pass, site } = alarmIn('hall');
  pass('week');
  expect(where('guards')).toBe('barracks');
  expect(table.told.join()).not.toContain('Walking in');
  expect(site().partyRoomId).toBe('hall');
});

test('with no alarm up, or its room gone, spreading is refused with the reason', () => {
  const { table, pass, site } = alarmIn('hall');
  table.unprepare('hall');
  expect(table.refusal(SPREAD)).toBe('The room where it was raised is gone. Raise it afresh.');
  pass();
  expect(site().alarm).toBeNull();
  expect(table.refusal(SPREAD)).toBe('No alarm has been raised in Rook Keep.');
});
