import { describe, expect, test } from 'vitest';
import { seededDice } from '@/lib/dice';
import { TestTable } from '@/lib/engine/testing/test-table';
import { tinyRules } from '@/lib/engine/testing/tiny-rules';
import { fifth } from '@/lib/rulesets/fifth/rules';
import { SHEET as FIFTH_SHEET } from '@/lib/rulesets/fifth/testing';
import { oddwater } from '@/lib/rulesets/oddwater/rules';
import { SHEET as ODDWATER_SHEET } from '@/lib/rulesets/oddwater/testing';
import { RULE_SETS } from '@/lib/rulesets/registry';
import { HIDING_PLACES } from './hiding-places';
import { HOARD_TRAPS } from './hoard-traps';
import { rollHidingPlace, rollTrap, trapFrom } from './roll-trap';
import { ROOM_TRAPS } from './room-traps';
import { BUILDERS } from './trap-builders';

const DESIGNS = [...ROOM_TRAPS, ...HOARD_TRAPS];
const SHEETS = new Map([
  [fifth, FIFTH_SHEET],
  [oddwater, ODDWATER_SHEET],
  [tinyRules, { hp: 10 }],
]);
const at = (depth, fields = {}) => ({ tags: [], depth, guardsTreasure: false, ...fields });
const lowest = () => 1;

// The tiny rules share almost no words with the traps, as a later rule set may not.
describe.each([...RULE_SETS, tinyRules])('under $name', (rules) => {
  test.each([1, 5, 99])('every trap at depth %i catches a hero who fails', (depth) => {
    for (const design of DESIGNS) {
      const trap = trapFrom(design, at(depth), rules, seededDice(design.name));
      const table = new TestTable(rules, {});
      table.dice = seededDice(depth);
      table.do({ type: 'hero.add', name: 'Pim', sheet: SHEETS.get(rules) });
      table.prepare({ kind: 'trap', id: 'trap', siteId: 'keep', roomId: 'hall', ...trap });
      const roll = (step, total) =>
        table.do({
          type: 'check.run',
          checkId: 'trap',
          step,
          rollers: [{ id: table.id('Pim'), total }],
        });
      const whole = table.hp('Pim');

      roll('attempt', null);
      expect(table.hp('Pim')).toBe(whole);
      roll('save', 1);
      expect(table.hp('Pim') < whole, design.name).toBe(design.force !== undefined);
      const { condition } = trap.check;
      if (condition && table.hp('Pim') > 0) expect(table.conditions('Pim')).toContain(condition);
    }
  });
});

test.each(RULE_SETS)('$name has words for every roll and every kind of damage', (rules) => {
  for (const design of DESIGNS) {
    const { attempt, save, damage } = trapFrom(design, at(1), rules, lowest).check;
    expect(rules.skills).toContain(attempt.using);
    expect([...rules.saves, ...rules.skills]).toContain(save.using);
    if (damage) expect(rules.damageTypes).toContain(damage.split(' ')[1]);
  }
});

test('one trap, in each rule set’s words and by depth', () => {
  const darts = DESIGNS.find(({ name }) => name === 'Dart gallery');
  expect(trapFrom(darts, at(1), fifth, lowest).check).toMatchObject({
    passive: 13,
    attempt: { using: 'Investigation', dc: 11 },
    save: { using: 'Dex', dc: 11 },
    damage: '1d4 piercing',
    condition: 'Poisoned',
  });
  expect(trapFrom(darts, at(6), oddwater, lowest).check).toMatchObject({
    passive: null,
    attempt: { using: 'Wits', dc: 14 },
    save: { using: 'Agility', dc: 14 },
    damage: '6d4 physical',
    condition: 'Poison',
  });
});

test('tags choose the builder and bring their own traps, and a hoard gets a trap for a box', () => {
  const dice = seededDice('tags');
  const roll = (place) => Array.from({ length: 200 }, () => rollTrap(place, fifth, dice));
  const all = (traps, field) => new Set(traps.map((trap) => trap[field]));
  const mined = roll(at(1, { tags: [{ aspect: 'purpose', name: 'mines', detail: '' }] }));
  expect(all(mined, 'builder')).toEqual(new Set(BUILDERS.Mines));
  expect(all(mined, 'name')).toContain('Runaway cart');
  expect(all(roll(at(1)), 'name')).not.toContain('Runaway cart');
  expect(all(roll(at(1, { guardsTreasure: true })), 'name')).toEqual(
    all(
      HOARD_TRAPS.filter(({ suits }) => !suits),
      'name',
    ),
  );
});

test.each(['guarded', 'hidden', 'trapped'])('every place for a %s hoard comes up', (keeping) => {
  const dice = seededDice(keeping);
  const rolled = Array.from({ length: 300 }, () => rollHidingPlace(keeping, dice));
  expect(new Set(rolled).size).toBe(HIDING_PLACES[keeping].length);
});
