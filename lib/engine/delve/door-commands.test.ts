import { expect, test } from 'vitest';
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
