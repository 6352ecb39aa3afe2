import { expect, test } from 'vitest';
import { newRoom } from '../edits/room-edits';
import { findSite } from '../site';
import { keepPrep } from '../testing/keep';
import { draftOf, findRooms, savingExit } from './exit-draft';
import { exitsOf, exitWords } from './exit-words';
import { wayIdOf } from '../way-id';

const keep = findSite(keepPrep(), 'keep');
const wordsIn = (site, id) =>
  exitsOf(site, site.room(id)).map((way) => exitWords(site, way, site.room(id)));

/** The keep after saving the exit between two rooms, or a new one, as seen from the first. */
function saved(roomId, farId, fields) {
  const room = keep.room(roomId);
  const way = keep.waysOf(roomId).find(({ from, to }) => [from.id, to?.id].includes(farId ?? ''));
  const changes = savingExit(keep, room, way, { ...draftOf(way, room), ...fields }, () => 'made');
  return findSite(keepPrep(...changes.map(({ after }) => after)), 'keep');
}

test('exits are listed by key from either end, with the outside last', () => {
  expect(wordsIn(keep, 'gate')).toEqual(['Door to 2. Great hall', 'Door to the outside']);
  expect(wordsIn(keep, 'kitchen')).toEqual([
    'Opening to 2. Great hall',
    'Locked door to 5. Chapel',
    'Stairs to 7. Crypt (Below)',
  ]);
  expect(wordsIn(keep, 'well')).toEqual(['Door, one-way in, from 7. Crypt']);
});

test('an exit that is edited from its far end keeps its id, and so stays found', () => {
  const [way] = saved('vault', 'chapel', { isLocked: true }).waysOf('vault');
  expect(way).toMatchObject({
    id: wayIdOf('chapel', 'vault', 'exit1'),
    exit: { isLocked: true, isSecret: true },
  });
});

test.each(['out', 'in'])('a secret exit that is made one-way %s stays found', (direction) => {
  const [way] = saved('vault', 'chapel', { direction }).waysOf('vault');
  expect(way.id).toBe(wayIdOf('chapel', 'vault', 'exit1'));
});

test.each([
  ['well', 'crypt', 'out', 'Door, one-way out, to 7. Crypt'],
  ['well', 'crypt', 'in', 'Door, one-way in, from 7. Crypt'],
  ['crypt', 'well', 'in', 'Door, one-way out, to 7. Crypt'],
  ['well', 'crypt', 'both', 'Door to 7. Crypt'],
])('from the %s, the way to the %s can be made %s', (roomId, farId, direction, words) => {
  expect(wordsIn(saved(roomId, farId, { direction }), 'well')).toEqual([words]);
});

test('a new destination leaves no exit behind', () => {
  const site = saved('vault', 'chapel', { far: keep.room('well'), direction: 'in' });
  expect(wordsIn(site, 'vault')).toEqual(['Secret door, one-way in, from 8. Dry well (Below)']);
  expect(site.ways).toHaveLength(keep.ways.length);
});

test.each(['both', 'in'])('an exit can make the room that it leads to (%s)', (direction) => {
  const far = newRoom(keep, 'halls', () => 'loft', { name: 'Loft' });
  const site = saved('vault', null, { far, direction });
  expect(wordsIn(site, 'loft')).toEqual([expect.stringContaining('to 6. Hidden vault')]);
});

test('a room is found by key or name on any level, and never itself', () => {
  const found = (typed) => findRooms(keep, keep.room('chapel'), typed).map(({ id }) => id);
  expect(found('8')).toEqual(['well']);
  expect(found('c')).toEqual(['crypt']);
});
