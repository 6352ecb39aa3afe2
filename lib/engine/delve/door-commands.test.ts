import { expect, test } from 'vitest';
import { shutWarning } from '@/lib/places/delve/doors';
import { exitMarksOf } from '@/lib/places/map/exit-marks';
import { whoWouldJoin } from '@/lib/places/room-fight';
import { findSite } from '@/lib/places/site';
import { delving } from './testing/delving';

test('listening hears who is beyond on a 1, at each door but the one behind', () => {
  const { table, enter, way } = delving();
  enter('hall', way('gate', 'hall'));
  table.rolling(1).do({ type: 'door.listen' });
  expect(table.told).toEqual(['Listening', 'Barracks: d6 (1), they hear Guards']);
  table.rolling(2).do({ type: 'door.listen' });
  expect(table.told).toEqual(['Listening', 'Barracks: d6 (2), no sound']);
  table.do({ type: 'door.listen', wayId: way('hall', 'gate'), roll: 1 });
  expect(table.told).toEqual(['Listening', 'Gatehouse: d6 (1), surely empty']);
});

test('rooms of one name are told apart by their keys', () => {
  const { table, edit } = delving('hall');
  edit('barracks', { name: 'Gatehouse' });
  table.do({ type: 'door.listen', roll: 6 });
  expect(table.told.slice(1)).toEqual([
    '1. Gatehouse: d6 (6), no sound',
    '3. Gatehouse: d6 (6), no sound',
  ]);
});

test('nobody listens at a door that they have not found', () => {
  const { table } = delving('vault');
  expect(table.refusal({ type: 'door.listen' })).toBe('6. Hidden vault has no door to listen at.');
});

test('a stuck door gives on 1 or 2 and stays open, and a failure is heard', () => {
  const { table, way, site } = delving('barracks');
  const force = { type: 'door.force', wayId: way('barracks', 'chapel') };
  table.rolling(3).do(force);
  expect(table.told).toEqual([
    'Forcing the door to 5. Chapel: d6 (3), it holds',
    'Warned by the noise: Priests',
  ]);
  table.rolling(2).do(force);
  expect(site().waysOpened).toEqual([force.wayId]);
  expect(table.refusal(force)).toBe('The door to 5. Chapel needs no forcing.');
});

test('a spiked door holds a patrol until the spike is pulled', () => {
  const { table, way, turns, where } = delving('chapel');
  const wayId = way('chapel', 'kitchen');
  table.do({ type: 'door.spike', wayId });
  turns(3);
  expect(where('watch')).toBe('kitchen');
  expect(table.told).toContain('Trying the spiked door: Watch');
  table.do({ type: 'door.spike', wayId, isSpiked: false });
  turns(1);
  expect(where('watch')).toBe('chapel');
});

test('those who answer an alarm go round a spiked door', () => {
  const { table, way, turns, where } = delving('hall');
  table.do({ type: 'door.spike', wayId: way('hall', 'barracks') });
  table.do({ type: 'alarm.raise', roomId: 'hall' });
  turns(1);
  expect(where('guards')).toBe('chapel');
});

test('going through a door pulls its spike, and only a door takes one', () => {
  const { table, way, enter, site } = delving();
  const wayId = way('gate', 'hall');
  table.do({ type: 'door.spike', wayId });
  expect(table.refusal({ type: 'door.spike', wayId })).toMatch(/spiked already/);
  enter('hall', wayId);
  expect(site().waysSpiked).toEqual([]);
  expect(table.refusal({ type: 'door.spike', wayId: way('hall', 'kitchen') })).toBe(
    'Only a door can be spiked.',
  );
});

test('a shut door is warned of, and marked on the map, until it is opened', () => {
  const { table, site, way } = delving('barracks');
  const keep = findSite(table.prep, 'keep');
  const door = keep.waysOf('barracks').find(({ id }) => id === way('barracks', 'chapel'));
  const warning = () => shutWarning(door, site(), keep.room('barracks'));
  const isMarked = () =>
    exitMarksOf(keep, 'ground', site().waysOpened).doors.some((mark) => mark.way === door);
  expect([warning(), isMarked()]).toEqual([
    'The door to 5. Chapel is stuck: force it, or press again to go anyway.',
    true,
  ]);
  table.do({ type: 'door.force', wayId: door.id, roll: 1 });
  expect([warning(), isMarked()]).toEqual([undefined, false]);
  table.do({ type: 'door.spike', wayId: door.id });
  expect(warning()).toMatch(/is spiked: pull the spike/);
});

test('a spike keeps those behind it out of a fight', () => {
  const { table, way } = delving('gate');
  const comers = () => whoWouldJoin(findSite(table.prep, 'keep'), table.state, 'gate');
  expect(comers().map(({ groupId }) => groupId)).toEqual(['guards', 'watch']);
  table.do({ type: 'door.spike', wayId: way('gate', 'hall') });
  expect(comers()).toEqual([]);
});
