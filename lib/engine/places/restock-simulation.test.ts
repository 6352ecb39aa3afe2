import { expect, test } from 'vitest';
import { hoardsOf } from '@/lib/places/contents';
import { some, tableOf } from '@/lib/places/testing/warren';
import { worthOf } from '@/lib/prep/records/hoard';
import { siteStateSchema } from '../state/site';
import { expectSoundTable } from '../testing/invariants';
import { stockedKeep } from './testing/stocked-keep';

const FILLED = ['barracks', 'kitchen', 'chapel', 'vault'];

function untaken(keep) {
  const state = keep.site();
  return hoardsOf(keep.joined(), state).filter(({ id }) => !state.hoardsTaken.includes(id));
}

function occupiedRooms(keep) {
  const living = keep.residents().filter(({ isWipedOut }) => !isWipedOut);
  return [
    keep.site().partyRoomId,
    ...living.flatMap(({ room, post }) => [room.id, post.roomId]),
    ...untaken(keep).map(({ roomId }) => roomId),
  ];
}

test.each([1, 2, 3])('restocks spare what is occupied, within the budget (seed %i)', (seed) => {
  const keep = stockedKeep(`restock ${seed}`);
  const { table } = keep;
  const pick = (list) => list[table.dice(Math.max(list.length, 1)) - 1];
  keep.fills([], ['monster'], ['monster', 'treasure'], ['treasure'], ['trap']);
  table.prepare(
    tableOf('monsters', [some('rat', 'd3'), { ...some('ogre'), treasure: 'd6 * 100' }]),
  );

  // Kept apart from the engine's sums, and put back with the state by an undo.
  let books = { allowed: 1000, taken: 0, restocks: 0 };
  const steps = [];
  const living = () => keep.residents().filter(({ isWipedOut }) => !isWipedOut);

  function take() {
    const hoard = pick(untaken(keep));
    if (!hoard) return;
    keep.take(hoard.id);
    books.taken += worthOf(hoard);
  }

  function restock() {
    const spared = occupiedRooms(keep);
    const inSpared = () => keep.site().restocked.filter(({ roomId }) => spared.includes(roomId));
    const [entries, groups, hoards] = [inSpared(), living(), untaken(keep)];
    const treasure = pick([0, 0, 1]);
    if (!table.attempt({ type: 'section.restock', sectionId: 'halls', treasure }).ok) return;
    books.allowed += treasure * 500;
    books.restocks += 1;
    expect(inSpared()).toEqual(entries);
    expect(living()).toEqual(expect.arrayContaining(groups));
    expect(untaken(keep)).toEqual(expect.arrayContaining(hoards));
  }

  const anyRoom = () => pick([...FILLED, 'hall']);
  const moves = [
    take,
    take,
    restock,
    restock,
    () => living().length > 0 && keep.slay(pick(living()).group.id),
    () =>
      table.attempt({ type: 'section.clear', sectionId: 'halls', isCleared: table.dice(3) > 1 }),
    () => table.attempt({ type: pick(['restock.reroll', 'restock.remove']), roomId: anyRoom() }),
    () =>
      table.attempt({
        type: 'group.move',
        groupId: pick(keep.residents()).group.id,
        roomId: anyRoom(),
      }),
    () => table.attempt({ type: 'section.reroll', sectionId: 'halls' }),
    () => keep.enter(anyRoom()),
    () => keep.pass(pick(['day', 'week'])),
  ];

  for (let move = 0; move < 200; move++) {
    if (table.dice(8) === 1 && steps.length > 0) {
      [table.state, table.history, books] = steps.pop();
    } else {
      steps.push([table.state, [...table.history], { ...books }]);
      pick(moves)();
    }
    const lying = untaken(keep).reduce((sum, hoard) => sum + worthOf(hoard), 0);
    const { allowed, taken } = books;
    expect(taken + lying).toBeLessThanOrEqual(allowed);
    expect(keep.budget()).toMatchObject({ allowed, taken, placed: taken + lying });
    expect(keep.site().restocked.filter(({ roomId }) => !FILLED.includes(roomId))).toEqual([]);
    expect(keep.site().restocked.length).toBeLessThanOrEqual(2 * FILLED.length);
    expect(siteStateSchema.parse(keep.site())).toEqual(keep.site());
    expectSoundTable(table.state, table.history);
  }
  expect(books.restocks).toBeGreaterThan(5);
  expect(books.taken).toBeGreaterThan(1000);
});
