import { describe, expect, test } from 'vitest';
import { clockWords } from '@/lib/places/clock';
import { commandSchema } from '../commands';
import { atTheKeep } from './testing/at-the-keep';

describe('the clock', () => {
  test('passes a turn, an hour, a day and a week', () => {
    const { table, pass } = atTheKeep();
    const times = ['turn', 'hour', 'day', 'week'].map((span) => {
      pass(span);
      return clockWords(table.state.clock.minutes);
    });
    expect(times).toEqual(['Day 1, 08:10', 'Day 1, 09:10', 'Day 2, 09:10', 'Day 9, 09:10']);
  });

  test('is set without moving anyone or ageing an alarm', () => {
    const { table, where, site, pass } = atTheKeep();
    table.do({ type: 'alarm.raise', roomId: 'well' });
    table.do({ type: 'clock.set', day: 30, hour: 23, minute: 55 });
    expect(where('watch')).toBe('kitchen');
    pass();
    expect(clockWords(table.state.clock.minutes)).toBe('Day 31, 00:05');
    expect(site().alarm).not.toBeNull();
  });

  test('refuses a time that no day has', () => {
    const { error } = commandSchema.safeParse({ type: 'clock.set', day: 1, hour: 24, minute: 0 });
    expect(error.issues[0].message).toBe('A time is from 00:00 to 23:59.');
  });
});

describe('a patrol', () => {
  function walk({ pass, where }, turns: number) {
    return Array.from({ length: turns }, () => pass() && where('watch'));
  }

  test('goes a room each turn, and nobody else moves', () => {
    const keep = atTheKeep();
    expect(walk(keep, 5)).toEqual(['chapel', 'barracks', 'hall', 'kitchen', 'chapel']);
    expect(keep.where('guards')).toBe('barracks');
  });

  test('finds its own way between stops, and may pass one room twice', () => {
    const keep = atTheKeep();
    keep.edit('watch', { routeIds: ['gate'] });
    expect(walk(keep, 6)).toEqual(['hall', 'gate', 'hall', 'kitchen', 'hall', 'gate']);
  });

  test('ends a day where 144 single turns would leave it', () => {
    const [slow, quick] = [atTheKeep(), atTheKeep()];
    for (const keep of [slow, quick]) keep.edit('watch', { routeIds: ['crypt', 'vault', 'gate'] });
    walk(slow, 145);
    quick.pass();
    quick.pass('day');
    expect(quick.site().groups).toEqual(slow.site().groups);
    expect(quick.where('watch')).not.toBe('kitchen');
  });

  test.each([false, true])('halts on meeting the party within an hour (alarm: %s)', (isAlarmed) => {
    const { table, enter, pass, where, edit } = atTheKeep();
    // Nobody hears an alarm in a room with no exits.
    edit('crypt', { exits: [] });
    if (isAlarmed) table.do({ type: 'alarm.raise', roomId: 'well' });
    enter('hall');
    pass('hour');
    expect(where('watch')).toBe('hall');
    expect(table.told).toContain('Walking in on the party in 2. Great hall: Watch');
    pass();
    expect(where('watch')).toBe('kitchen');
  });

  test('walks back to its round when it has been moved off it', () => {
    const keep = atTheKeep();
    keep.table.do({ type: 'group.move', groupId: 'watch', roomId: 'vault' });
    expect(walk(keep, 2)).toEqual(['chapel', 'barracks']);
  });

  test('skips a stop that has been deleted', () => {
    const keep = atTheKeep();
    keep.table.unprepare('chapel');
    expect(walk(keep, 4)).toEqual(['hall', 'barracks', 'hall', 'kitchen']);
  });

  test('goes from stop to stop where no exits join them', () => {
    const keep = atTheKeep();
    for (const id of ['hall', 'kitchen', 'barracks']) keep.edit(id, { exits: [] });
    expect(walk(keep, 4)).toEqual(['chapel', 'barracks', 'hall', 'kitchen']);
  });
});
