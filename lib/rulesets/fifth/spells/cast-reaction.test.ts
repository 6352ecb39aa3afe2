import { expect, test } from 'vitest';
import { cast, facing, left, react, SHEET, use } from '../testing';

function wizardFacing(foe) {
  const table = facing(foe);
  const spells = ['Shield', 'Counterspell'];
  table.edit('Pim', { sheet: { ...SHEET, spells, slots: [1, 1, 1, 1] } });
  return table;
}

const slotsOf = (table) =>
  ['1st', '2nd', '3rd', '4th'].map((level) => left(table, 'Pim', `${level} level`));

test('casting shield just after a hit amends it, with the slot that was chosen', () => {
  const table = wizardFacing('wyrm');
  table.damage('Pim', 15);
  use(table.rolling(10, 9), 'Wyrm', 'Bite', ['Pim']);
  expect(table.hp('Pim')).toBe(0);
  cast(table, 'Pim', 'Shield', [], { slot: 2 });
  expect([table.hp('Pim'), table.conditions('Pim')]).toEqual([5, ['Shield']]);
  expect([slotsOf(table), left(table, 'Pim', 'Reaction')]).toEqual([[1, 0, 1, 1], 0]);
});

test("casting shield after someone else's wound amends nothing", () => {
  const table = wizardFacing('wyrm');
  use(table.rolling(10, 9), 'Wyrm', 'Bite', ['Isolde']);
  cast(table, 'Pim', 'Shield');
  expect([table.hp('Isolde'), table.conditions('Pim')]).toEqual([11, ['Shield']]);
});

test('a slot that is spent is refused, and the offer stands', () => {
  const table = wizardFacing('wyrm');
  cast(table, 'Pim', 'Mage Armor', ['Isolde'], { slot: 2 });
  use(table.rolling(10, 9), 'Wyrm', 'Bite', ['Pim']);
  expect(() => cast(table, 'Pim', 'Shield', [], { slot: 2 })).toThrow('no 2nd level slot left');
  cast(table, 'Pim', 'Shield');
  expect(table.hp('Pim')).toBe(20);
});

test("casting counterspell counters an opponent's spell, and not an ally's", () => {
  const table = wizardFacing('hexer');
  cast(table.rolling(1, 2, 3), 'Hexer', 'Magic Missile', ['Isolde']);
  cast(table, 'Pim', 'Counterspell', [], { slot: 4 });
  expect([table.hp('Isolde'), slotsOf(table)]).toEqual([20, [1, 1, 1, 0]]);
  expect(table.told).toContain('Magic Missile is countered');

  table.next(3);
  cast(table, 'Isolde', 'Mage Armor', ['Isolde']);
  cast(table, 'Pim', 'Counterspell');
  expect(table.conditions('Isolde')).toEqual(['Mage Armor']);
});

test.each([
  [3, undefined, []],
  [4, undefined, ['DC 14']],
  [4, 4, []],
  [6, 4, ['DC 16']],
])('a spell of level %i, countered with slot %s, tells of the check %j', (level, slot, dcs) => {
  const table = wizardFacing('wracker');
  cast(table, 'Wracker', 'Mage Armor', ['Wracker'], { slot: level });
  if (slot) cast(table, 'Pim', 'Counterspell', [], { slot });
  else react(table, 'counter', { reactorId: table.id('Pim') });
  expect(table.working.join().match(/DC \d+(?=.*undo)/g) ?? []).toEqual(dcs);
});
