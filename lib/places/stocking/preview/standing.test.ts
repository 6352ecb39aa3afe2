import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { recordProblem } from '@/lib/prep/record-problem';
import { hoardIn, warren } from '../../testing/warren';
import { locking, newStocking, previewOf } from './preview';
import { rolling } from './roll-preview';
import { goldIn, spareIn, standingOf } from './standing';
import { fitting, hoardingTheRest } from './treasure';

function begin(options = {}) {
  const { kit, site, level } = warren(options);
  const rolled = rolling(kit, level, newStocking(level, 'stocking')).stocking;
  const shown = (stocking) => previewOf(site, kit.state, stocking);
  const standing = (stocking, treasure = level.treasure) =>
    standingOf(site, { ...level, treasure }, kit.state, shown(stocking));
  const fit = (stocking, treasure) => fitting(kit, { ...level, treasure }, stocking);
  return { kit, site, level, rolled, shown, standing, fit };
}

const levels = fc.record({
  seed: fc.nat(),
  treasure: fc.nat(20),
  weights: fc.array(fc.integer({ min: 1, max: 5 }), { minLength: 1, maxLength: 3 }),
  more: fc.constantFrom([], [hoardIn('r0', 2500)]),
});
const SEEDED = { seed: 8, numRuns: 15 };
const withoutTreasure = ({ roomId, group, trap, dressing }) => ({ roomId, group, trap, dressing });

describe('the least total that covers a preview', () => {
  it('pays every roll in full, where one Treasure less would not', () => {
    const property = fc.property(levels, (options) => {
      const { rolled, standing, fit } = begin(options);
      const { covering } = standing(rolled);
      const paid = fit(rolled, covering);
      expect(standing(paid, covering)).toMatchObject({ excess: 0, shortfall: 0, covering });
      expect(paid.preview.map(goldIn)).toEqual(
        rolled.preview.map((room) => goldIn(room) + room.shortfall),
      );
      const less = standing(paid, covering - 1);
      expect(less.excess > 0 || less.budget.left < 0).toBe(true);
    });
    fc.assert(property, SEEDED);
  });

  it('is none when a section with no share rolled treasure', () => {
    const { rolled, standing } = begin({ weights: [1, 0] });
    expect(standing(rolled).without.length).toBeGreaterThan(0);
    expect(standing(rolled).covering).toBeNull();
  });
});

describe('a budget that ran out', () => {
  it('names the trimmed find and the rooms that went without', () => {
    const { rolled, standing } = begin({ treasure: 1 });
    const { trimmed, without, shortfall, excess, budget } = standing(rolled);
    expect(trimmed).toHaveLength(1);
    expect(without.length).toBeGreaterThan(0);
    expect(shortfall).toBe(rolled.preview.reduce((sum, room) => sum + room.shortfall, 0));
    expect([excess, budget.left]).toEqual([0, 0]);
  });
});

describe('fitting a preview to a lowered total', () => {
  it('takes just the excess, and only from the hoards of unlocked rooms', () => {
    const property = fc.property(levels, fc.nat(5), (options, lowered) => {
      const { rolled, standing, fit } = begin({ ...options, treasure: 200 });
      const { roomId } = rolled.preview.find(({ hoard }) => hoard);
      const before = locking(rolled, roomId, true);
      const after = fit(before, lowered);
      const [was, now] = [standing(before, lowered), standing(after, lowered)];
      expect(now.excess).toBe(0);
      expect(was.budget.placed - now.budget.placed).toBe(was.excess);
      expect(now.shortfall).toBe(was.excess);
      expect(after.preview).toContain(before.preview.find(({ isLocked }) => isLocked));
      expect(after.preview.map(withoutTreasure)).toEqual(before.preview.map(withoutTreasure));
      expect(recordProblem(after)).toBeFalsy();
    });
    fc.assert(property, SEEDED);
  });

  it('counts a special hoard that was placed after the roll', () => {
    const { rolled, standing } = begin({ treasure: 2 });
    expect(standing(rolled).budget.left).toBe(0);
    const { roomId } = rolled.preview.find(({ hoard }) => !hoard);
    const { site, level, kit } = warren({ treasure: 2, more: [hoardIn(roomId, 300)] });
    const preview = previewOf(site, kit.state, rolled);
    expect(standingOf(site, level, kit.state, preview).excess).toBe(300);
  });
});

describe('putting what is left in a hoard', () => {
  it.each([true, false])('spends one section’s surplus (the room had a hoard: %s)', (hadHoard) => {
    const { kit, site, level, rolled, shown, standing } = begin({ weights: [1, 1], treasure: 90 });
    const room = rolled.preview.find(({ hoard }) => (hoard !== null) === hadHoard);
    const { sectionId } = site.room(room.roomId);
    const spare = spareIn(standing(rolled).budget, sectionId);
    expect(spare).toBeGreaterThan(0);

    const after = hoardingTheRest(kit, level, rolled, room.roomId);
    const filled = shown(after).find(({ roomId }) => roomId === room.roomId);
    expect([goldIn(filled), filled.isLocked]).toEqual([goldIn(room) + spare, true]);
    expect(standing(after).excess).toBe(0);
    expect(spareIn(standing(after).budget, sectionId)).toBe(0);
    expect(recordProblem(after)).toBeFalsy();
  });
});
