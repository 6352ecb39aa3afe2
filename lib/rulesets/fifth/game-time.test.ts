import { expect, test } from 'vitest';
import { clockWords } from '@/lib/places/clock';
import { cast, facing, order, party } from './testing';

const pass = (table, count, span = 'turn') => table.do({ type: 'clock.pass', span, count });
const left = (table, name) => table.actor(name).vitals.conditions.map((each) => each.minutesLeft);

test('rests move the clock, and add up against what lasts', () => {
  const table = party();
  cast(table, 'Isolde', 'mage armor', ['Pim']);
  order(table, { type: 'shortRest' });
  expect(table.told).toContain('The party takes a short rest, until Day 1, 09:00');
  expect(left(table, 'Pim')).toEqual([420]);
  for (let rests = 0; rests < 7; rests++) order(table, { type: 'shortRest' });
  expect(table.conditions('Pim')).toEqual([]);
  order(table, { type: 'longRest' });
  expect(clockWords(table.state.clock.minutes)).toBe('Day 2, 00:00');
});

test('a shape outlasts the fight, and ends with its hour', () => {
  const table = facing('wracker');
  cast(table, 'Isolde', 'polymorph', ['Pim'], { creature: { creatureId: 'bear' } });
  table.do({ type: 'fight.end' });
  pass(table, 5);
  expect([table.actor('Pim').shape.name, left(table, 'Isolde')]).toEqual(['Bear', [10]]);
  pass(table, 1);
  expect([table.actor('Pim').shape, table.hp('Pim')]).toEqual([null, 20]);
  expect([table.conditions('Pim'), table.conditions('Isolde')]).toEqual([[], []]);
});

test('summoned creatures leave a paused fight that the spell did not outlast', () => {
  const table = facing('wracker').rolling(12);
  cast(table, 'Isolde', 'conjure animals', [], { creature: { creatureId: 'bear' } });
  const fightId = table.fight.id;
  expect(table.order).toContain('Bear');
  table.do({ type: 'fight.pause' });
  pass(table, 1, 'hour');
  table.do({ type: 'fight.resume', fightId });
  expect(table.order).toEqual(['Pim', 'Wracker', 'Isolde']);
});

test("a minute's spell, cast at the door, is counted in rounds if the fight follows at once", () => {
  const table = party();
  cast(table, 'Isolde', 'bless', ['Pim']);
  expect(left(table, 'Pim')).toEqual([1]);
  table.start({ Pim: 20, Isolde: 10 });
  const [{ countdown, minutesLeft }] = table.actor('Pim').vitals.conditions;
  expect([countdown.left, minutesLeft]).toEqual([10, undefined]);
});

test.each([
  ['between fights', party],
  ['in a fight', () => facing('wracker')],
])("a minute's spell, cast %s, is gone when a turn has passed", (_, open) => {
  const table = open();
  cast(table, 'Isolde', 'bless', ['Pim']);
  pass(table, 1);
  expect([table.conditions('Pim'), table.conditions('Isolde')]).toEqual([[], []]);
});
