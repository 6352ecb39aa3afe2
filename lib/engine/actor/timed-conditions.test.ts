import { expect, test } from 'vitest';
import { party, skirmish } from '../testing';
import { spanInBrief, spanInWords } from './time-left';

const lasting = (count, span) => ({ duration: { kind: 'gameTime', span, count } });
const pass = (table, count, span = 'turn') => table.do({ type: 'clock.pass', span, count });
const left = (table, name) => table.actor(name).vitals.conditions.map((each) => each.minutesLeft);

test.each([
  [3, 'turn', 3],
  [2, 'hour', 12],
  [1, 'day', 144],
])('%i × %s ends on turn %i, and the log says so', (count, span, turns) => {
  const table = party();
  table.afflict('Pim', 'Cursed', lasting(count, span));
  pass(table, turns - 1);
  expect(left(table, 'Pim')).toEqual([10]);
  pass(table, 1);
  expect(table.conditions('Pim')).toEqual([]);
  expect(table.told).toContain('Cursed ends on Pim');
});

test('a week away ends all that it outlasts, and nothing that has no duration', () => {
  const table = party();
  table.afflict('Pim', 'Sick', lasting(2, 'day'));
  table.afflict('Pim', 'Sore', lasting(1, 'hour'));
  table.afflict('Pim', 'Marked', lasting(8, 'day'));
  table.afflict('Pim', 'Cursed');
  pass(table, 1, 'week');
  expect(table.conditions('Pim')).toEqual(['Marked', 'Cursed']);
  expect(left(table, 'Pim')).toEqual([1440, undefined]);
});

test('correcting the clock takes nothing off', () => {
  const table = party();
  table.afflict('Pim', 'Cursed', lasting(1, 'hour'));
  table.do({ type: 'clock.set', day: 9, hour: 3, minute: 7 });
  expect(left(table, 'Pim')).toEqual([60]);
});

test('rounds take nothing off, and it outlasts the fight', () => {
  const table = skirmish();
  table.afflict('Pim', 'Cursed', lasting(1, 'turn'));
  table.next(12);
  table.do({ type: 'fight.end' });
  expect(left(table, 'Pim')).toEqual([10]);
});

test.each([false, true])('it ends on a creature too, in a fight that is paused: %s', (isPaused) => {
  const table = skirmish();
  table.afflict('Ogre', 'Asleep', lasting(1, 'turn'));
  if (isPaused) table.do({ type: 'fight.pause' });
  pass(table, 1);
  expect(table.told).toContain('Asleep ends on Ogre');
  expect(table.state.fights[0].combatants.flatMap((each) => each.vitals?.conditions ?? [])).toEqual(
    [],
  );
});

test('gaining it again replaces its time', () => {
  const table = party();
  table.afflict('Pim', 'Cursed', lasting(1, 'hour'));
  table.afflict('Pim', 'Cursed');
  pass(table, 2, 'hour');
  expect(table.conditions('Pim')).toEqual(['Cursed']);
});

test.each([
  [1, '1 minute', '1 min'],
  [60, '1 hour', '1 h'],
  [80, '1 hour 20 minutes', '1 h 20 min'],
  [2 * 1440 + 190, '2 days 3 hours 10 minutes', '2 d 3 h'],
])('%i minutes are %s, or %s', (minutes, words, brief) => {
  expect([spanInWords(minutes), spanInBrief(minutes)]).toEqual([words, brief]);
});
