import { expect, test } from 'vitest';
import { loadedDice } from '@/lib/dice/testing/loaded-dice';
import { orderOf } from '@/lib/places/stocking/starters/testing/supplies';
import { starterTables } from '@/lib/places/stocking/starters/starter-tables';
import { stockRooms } from '@/lib/places/stocking/stock-rooms';
import { some, tableOf, warren } from '@/lib/places/testing/warren';
import { worthOf } from '@/lib/prep/records/hoard';
import { whitebox } from '../rules';

test('a d6 gives the XP times 1, 2, 2, 3, 3 or 4, or the house figure', () => {
  const gold = (face, settings = {}) => whitebox.guardedGold(45, settings, loadedDice(face)).gold;
  expect([1, 2, 3, 4, 5, 6].map((face) => gold(face))).toEqual([45, 90, 90, 135, 135, 180]);
  expect(gold(6, { house: { guardedTimes: [0, 0, 0, 0, 0, 10] } })).toBe(450);
});

function stocked(row, treasure = 35) {
  const { kit, level, site } = warren({
    rooms: 1,
    treasure,
    more: [
      tableOf('monsters', [row]),
      tableOf('frequency', [{ puts: ['monster', 'treasure'] }]),
      { id: 's0', frequencyId: 'frequency' },
    ],
  });
  const ruleSettings = { house: { guardedTimes: [3, 3, 3, 3, 3, 3] } };
  const creatureXp = (id) => ({ rat: 10, ogre: 120 })[id];
  const ours = { ...kit, rules: whitebox, ruleSettings, creatureXp };
  return stockRooms(ours, level, site.roomsOn(level.id)).contents[0];
}

test("stocking gives treasure by the guards' XP, and shows its working", () => {
  const { hoard, working } = stocked(some('rat', '7'));
  expect(worthOf(hoard)).toBe(210);
  expect(working).toContain('Guards: 7 × Rat at 10 XP = 70 XP');
  expect(working.join('\n')).toMatch(/Treasure: d6 \(\d\) gives 70 XP × 3 = 210 gp/);
});

test("a row's own dice come first, and the budget still trims the find", () => {
  expect(worthOf(stocked({ ...some('rat', '7'), treasure: '55' }).hoard)).toBe(55);
  const { hoard, shortfall } = stocked(some('ogre', '2'), 1);
  expect([worthOf(hoard), shortfall]).toEqual([500, 220]);
});

test('starter tables list no dice where the rules work the treasure out', () => {
  const tags = [{ aspect: 'nature', name: 'Bandits', detail: '' }];
  const listed = (fields) =>
    starterTables(orderOf({ tags, ...fields })).monsters.rows.filter(({ treasure }) => treasure);
  expect(listed({})).not.toEqual([]);
  expect(listed({ leavesGoldToRules: true })).toEqual([]);
});
