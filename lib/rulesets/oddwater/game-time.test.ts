import { expect, test } from 'vitest';
import { clockWords } from '@/lib/places/clock';
import { company } from './testing';

const AN_HOUR = { duration: { kind: 'gameTime', span: 'hour', count: 1 } };

test.each([
  [8, 'Day 2, 08:00'],
  [21, 'Day 2, 08:00'],
  [3, 'Day 1, 11:00'],
])('lodging taken at %i o’clock lasts until %s', (hour, waking) => {
  const table = company().give({ coin: 100 });
  table.do({ type: 'clock.set', day: 1, hour, minute: 0 });
  table.afflict('Maud', 'Poison', AN_HOUR);
  table.afflict('Finch', 'Poison');
  table.command({ type: 'lodge' });
  expect(clockWords(table.state.clock.minutes)).toBe(waking);
  expect([table.conditions('Maud'), table.conditions('Finch')]).toEqual([[], ['Poison']]);
});

test('a status on the clock is not cut down to its usual turns, even when it lands again', () => {
  const status = { name: 'Poison' };
  const spit = { id: 'spit', name: 'Spit', effect: 'none', isAutomatic: true, weight: 0, status };
  const table = company().battle([{ actions: [spit] }]);
  table.afflict('Finch', 'Poison', AN_HOUR);
  table.act('Toad', 'spit', 'Finch');
  table.do({ type: 'fight.end' });
  expect(table.actor('Finch').vitals.conditions).toMatchObject([
    { name: 'Poison', minutesLeft: 60 },
  ]);
});
