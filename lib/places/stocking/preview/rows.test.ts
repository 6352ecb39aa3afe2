import { describe, expect, it } from 'vitest';
import { hoardIn, tableOf, warren } from '../../testing/warren';
import { placing } from './placing';
import { editing, leavingOut, newStocking } from './preview';
import { rolling } from './roll-preview';
import { canRoll, rowsOf, tallyOf } from './rows';

/** Monsters are rolled in r0 and r4. r1 has a hoard, r2 is left out, and r3 is not rolled. */
function begin() {
  const more = [
    hoardIn('r1', 50),
    tableOf('always', [{ puts: ['monster'] }, { puts: ['monster'] }]),
    { id: 's0', frequencyId: 'always' },
  ];
  const { kit, site, level } = warren({ rooms: 5, more });
  const blank = leavingOut(newStocking(level, 'stocking'), ['r2'], true);
  const { stocking } = rolling(kit, level, blank, ['r0', 'r4']);
  return { stocking, rowsFor: (each) => rowsOf(site, kit.state, each) };
}

describe('the rows of a preview', () => {
  it('say how each room stands, and which a roll would change', () => {
    const { stocking, rowsFor } = begin();
    const rows = rowsFor(editing(stocking, 'r4', { group: null }));
    expect(rows.map((row) => [row.status, canRoll(row)])).toEqual([
      ['rolled', true],
      ['occupied', false],
      ['leftOut', false],
      ['waiting', true],
      ['rolled', false],
    ]);
    expect(tallyOf(rows)).toEqual({
      rolled: 2,
      waiting: 1,
      locked: 1,
      monsters: 1,
      hoards: 0,
      traps: 0,
      empty: 1,
    });
  });
});

describe('a previewed group that is edited into another room', () => {
  function move(roomId, prepare = (stocking) => stocking) {
    const { stocking, rowsFor } = begin();
    const rows = rowsFor(prepare(stocking));
    const placed = placing(prepare(stocking), rows, 'r0', { ...rows[0].rolled.group, roomId });
    return placed.refusal ?? rowsFor(placed.stocking);
  }

  it('moves there, and locks both rooms', () => {
    const rows = move('r4', (stocking) => editing(stocking, 'r4', { group: null }));
    expect(rows[0].rolled).toMatchObject({ group: null, isLocked: true });
    expect(rows[4].rolled).toMatchObject({ group: { roomId: 'r4' }, isLocked: true });
  });

  it('replaces no other group', () => {
    expect(move('r4')).toBe('5. A room has a group in the preview. Remove that first.');
  });

  it.each(['r1', 'r2', 'r3', null])('is not lost to %s, which is outside the preview', (roomId) => {
    expect(move(roomId)).toMatch(/^Choose a room that is in the preview/);
  });
});
