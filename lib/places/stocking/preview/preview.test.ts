import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { linkedIds } from '@/lib/prep/markdown';
import { recordProblem } from '@/lib/prep/record-problem';
import { worthOf } from '@/lib/prep/records/hoard';
import { findSite } from '../../site';
import { hoardIn, tableOf, warren } from '../../testing/warren';
import { accepting } from './accepting';
import {
  editing,
  hoardsIn,
  leavingOut,
  locking,
  newStocking,
  previewOf,
  roomsToStock,
} from './preview';
import { rolling } from './roll-preview';

function begin(options = {}) {
  const { kit, site, prep, level } = warren(options);
  const roll = (stocking, roomIds?) => rolling(kit, level, stocking, roomIds).stocking;
  const shown = (stocking) => previewOf(site, kit.state, stocking);
  const at = (stocking, id) => shown(stocking).find(({ roomId }) => roomId === id);
  return { kit, site, prep, roll, shown, at, blank: newStocking(level, 'stocking') };
}

describe('rolling', () => {
  it('passes over special placements and rooms that are left out', () => {
    const { roll, shown, blank } = begin({ rooms: 4, more: [hoardIn('r1', 50)] });
    const stocking = roll(leavingOut(blank, ['r2'], true));
    expect(shown(stocking).map(({ roomId }) => roomId)).toEqual(['r0', 'r3']);
  });

  it('changes only the room that is rerolled', () => {
    const { roll, shown, at, blank } = begin();
    const first = roll(blank);
    const second = roll(first, ['r7']);
    expect(shown(second).filter((room) => !first.preview.includes(room))).toEqual([
      at(second, 'r7'),
    ]);
  });

  it('never replaces what was locked or edited, even if it was left out meanwhile', () => {
    const { roll, at, blank } = begin();
    const kept = editing(locking(roll(blank), 'r1', true), 'r2', { dressing: 'My own words' });
    const without = roll(roll(leavingOut(kept, ['r2'], true)), ['r1']);
    expect(at(without, 'r2')).toBeUndefined();
    const again = roll(leavingOut(without, ['r2'], false));
    expect(at(again, 'r1')).toBe(at(kept, 'r1'));
    expect(at(again, 'r2')).toMatchObject({ dressing: 'My own words', isLocked: true });
    expect(again.preview).toHaveLength(40);
  });

  it('stays within the budget through any run of locks and rerolls', () => {
    const steps = fc.array(fc.tuple(fc.constantFrom('lock', 'free', 'one', 'all'), fc.nat(19)));
    const property = fc.property(fc.nat(), steps, (seed, presses) => {
      const { roll, shown, blank } = begin({ rooms: 20, weights: [1, 2], treasure: 3, seed });
      let stocking = roll(blank);
      for (const [press, place] of presses) {
        const id = `r${place}`;
        if (press === 'lock' || press === 'free')
          stocking = locking(stocking, id, press === 'lock');
        else stocking = roll(stocking, press === 'one' ? [id] : undefined);
        const placed = hoardsIn(shown(stocking)).reduce((sum, hoard) => sum + worthOf(hoard), 0);
        expect(placed).toBeLessThanOrEqual(1500);
      }
    });
    fc.assert(property, { seed: 1974, numRuns: 60 });
  });
});

describe('accepting', () => {
  const WRITTEN = 'Cold.\n\n## Features\n\n- **Altar.** Cracked.\n\n## GM notes\n\nMine.\n';
  const sight = tableOf('dressing', [{ text: 'A *loose* [[slab]]' }]);
  const { kit, site, prep, roll, blank } = begin({
    rooms: 100,
    treasure: 200,
    more: [sight, { id: 'r0', markdown: WRITTEN }],
  });
  const stocking = roll(blank);
  const changes = accepting(site, kit.state, stocking);
  const after = findSite(
    new Map([...prep, ...changes.map(({ id, after }) => [id, after])]),
    'warren',
  );

  it('makes a record of everything in the preview', () => {
    expect(changes.map((change) => recordProblem(change.after)).filter(Boolean)).toEqual([]);
    for (const [kind, records] of [
      ['group', after.groups],
      ['hoard', after.hoards],
      ['trap', after.traps],
    ]) {
      expect(records.length).toBeGreaterThan(0);
      expect(new Set(records)).toEqual(
        new Set(stocking.preview.flatMap((room) => room[kind] ?? [])),
      );
    }
  });

  it('only adds to what the GM wrote, and adds it as text', () => {
    const { markdown } = after.room('r0');
    expect(markdown).toContain('loose');
    expect(markdown.replace(/- A .*loose.*\n/, '')).toBe(WRITTEN);
    expect(linkedIds(markdown)).toEqual([]);
  });

  it('leaves no room to be stocked a second time', () => {
    expect(after.stockings[0].preview).toEqual([]);
    expect(roomsToStock(after, kit.state, after.stockings[0])).toEqual([]);
  });
});
