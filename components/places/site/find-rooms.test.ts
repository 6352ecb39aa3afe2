import { expect, test } from 'vitest';
import { findRooms, roomBeside } from './find-rooms';

const ROOMS = [
  { key: '12', name: 'Cell 1' },
  { key: '7a', name: 'Guard room' },
  { key: 'B', name: 'Vestry' },
  { key: '1', name: 'Bakehouse' },
];

test.each([
  ['1', ['1', '12']],
  ['b', ['B', '1']],
  ['7A', ['7a']],
  ['room', ['7a']],
  ['7 gua', ['7a']],
  ['cellar', []],
])('%j finds %j', (typed, keys) => {
  expect(findRooms(ROOMS, typed).map(({ key }) => key)).toEqual(keys);
});

test('stepping starts on the open level, and stops at either end', () => {
  const level = ROOMS.slice(1, 3);
  expect(roomBeside(ROOMS, undefined, level, 1).key).toBe('7a');
  expect(roomBeside(ROOMS, undefined, level, -1).key).toBe('B');
  expect(roomBeside(ROOMS, ROOMS[2], level, 1).key).toBe('1');
  expect(roomBeside(ROOMS, ROOMS[0], level, -1)).toBeUndefined();
});
