import { describe, expect, it } from 'vitest';
import { findSite } from '../site';
import { keepPrep, keepRecords, rectangle } from '../testing/keep';
import { outlining } from './outlining';
import { pathThrough } from './passages';
import { wayAt } from './way-at';

const record = (id) => keepRecords().find((record) => record.id === id);
const [gate, kitchen] = [record('gate'), record('kitchen')];
/** Down from the gatehouse, and east into the kitchen. */
const path = [
  [3.5, 7],
  [3.5, 13.5],
  [8, 13.5],
];

function pathAfter(roomId, outline, exit = {}) {
  const exits = [{ id: 'back', toId: 'kitchen', path, ...exit }];
  const site = findSite(keepPrep({ ...gate, exits }), 'keep');
  const changes = outlining(site, site.room(roomId), outline);
  expect(changes.find(({ id }) => id === roomId).after.outline).toEqual(outline);
  return (changes.find(({ id }) => id === 'gate')?.after ?? site.room('gate')).exits[0].path;
}

describe('laying a passage', () => {
  it('runs from wall to wall through its bends', () => {
    expect(pathThrough(gate.outline, [[3.5, 13.5]], kitchen.outline)).toEqual(path);
  });

  it('turns once more to reach a bend that faces no wall', () => {
    expect(pathThrough(gate.outline, [[0.5, 13.5]], kitchen.outline)).toEqual([
      [2, 6.5],
      [0.5, 6.5],
      [0.5, 13.5],
      [8, 13.5],
    ]);
  });

  it('stops at its last bend on the way out, and finds its own way with none', () => {
    expect(pathThrough(gate.outline, [[3.5, 9.5]], null)).toEqual([
      [3.5, 7],
      [3.5, 9.5],
    ]);
    expect(pathThrough(gate.outline, [], kitchen.outline)).toEqual([]);
  });
});

describe('a hand-laid passage', () => {
  it('follows the room that holds it, and stays square', () => {
    expect(pathAfter('gate', rectangle(0, 5, 4, 3))).toEqual([
      [1.5, 8],
      [1.5, 13.5],
      [8, 13.5],
    ]);
  });

  it('follows the room at its far end', () => {
    expect(pathAfter('kitchen', rectangle(9, 14, 5, 4))).toEqual([
      [3.5, 7],
      [3.5, 15.5],
      [9, 15.5],
    ]);
  });

  it('follows a wall that is moved', () => {
    expect(pathAfter('gate', rectangle(2, 4, 4, 4))[0]).toEqual([3.5, 8]);
  });

  it.each([
    ['its own room', 'gate', rectangle(2, 16, 4, 3)],
    ['the other room', 'gate', rectangle(9, 0, 4, 3)],
    ['a room that is off the map', 'kitchen', []],
  ])('is dropped sooner than run into %s', (_, roomId, outline) => {
    expect(pathAfter(roomId, outline)).toEqual([]);
  });

  it('with no bend, stretches but does not slant', () => {
    const straight = {
      toId: 'hall',
      path: [
        [6, 5.5],
        [9, 5.5],
      ],
    };
    expect(pathAfter('gate', rectangle(0, 4, 4, 3), straight)).toEqual([
      [4, 5.5],
      [9, 5.5],
    ]);
    expect(pathAfter('gate', rectangle(2, 5, 4, 3), straight)).toEqual([]);
  });

  it('is left alone by a room on another level', () => {
    expect(pathAfter('crypt', rectangle(30, 30, 2, 2), { toId: 'crypt' })).toEqual(path);
  });
});

describe('pointing at an exit', () => {
  const site = findSite(
    keepPrep({ ...gate, exits: [{ id: 'back', toId: 'kitchen', path }] }),
    'keep',
  );

  it('finds it anywhere along its passage, on its own level alone', () => {
    expect(wayAt(site, 'ground', [3.9, 11], 0.1)).toMatchObject({
      from: { id: 'gate' },
      exit: { id: 'back' },
    });
    expect(wayAt(site, 'ground', [4.2, 11], 0.1)).toBeUndefined();
    expect(wayAt(site, 'below', [3.5, 11], 0.1)).toBeUndefined();
  });
});
