import { describe, expect, test } from 'vitest';
import { seededDice } from '@/lib/dice';
import { TestTable } from '@/lib/engine/testing/test-table';
import { tinyRules } from '@/lib/engine/testing/tiny-rules';
import { fifth } from '@/lib/rulesets/fifth/rules';
import { oddwater } from '@/lib/rulesets/oddwater/rules';
import { RULE_SETS } from '@/lib/rulesets/registry';
import { whitebox } from '@/lib/rulesets/whitebox/rules';
import { HIDING_PLACES } from './hiding-places';
import { HOARD_TRAPS } from './hoard-traps';
import { rollHidingPlace, rollTrap, trapFrom } from './roll-trap';
import { ROOM_TRAPS } from './room-traps';
import { BUILDERS } from './trap-builders';

const DESIGNS = [...ROOM_TRAPS, ...HOARD_TRAPS];
const SHEETS = new Map([[tinyRules, { hp: 10 }]]);
for (const rules of RULE_SETS) {
  SHEETS.set(rules, (await import(`../../../rulesets/${rules.id}/testing/index.ts`)).SHEET);
}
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

      if (trap.check.attempt) roll('attempt', null);
      expect(table.hp('Pim')).toBe(whole);
      roll('save', 1);
      expect(table.hp('Pim') < whole, design.name).toBe(design.force !== undefined);
      const { condition } = trap.check;
      if (condition && table.hp('Pim') > 0) expect(table.conditions('Pim')).toContain(condition);
    }
  });
});

test.each([fifth, oddwater])('$name has words for every roll and every kind of damage', (rules) => {
  for (const design of DESIGNS) {
    const { attempt, save, damage } = trapFrom(design, at(1), rules, lowest).check;
    expect(rules.skills).toContain(attempt.using);
    expect([...rules.saves, ...rules.skills]).toContain(save.using);
    if (damage) expect(rules.damageTypes).toContain(damage.split(' ')[1]);
  }
});

test.each([1, 14])('a White Box trap at depth %i has one plain save and no DC', (depth) => {
  const conditions = whitebox.conditions.map(({ name }) => name);
  for (const design of DESIGNS) {
    const { check, note } = trapFrom(design, at(depth), whitebox, lowest);
    expect(check).toMatchObject({ passive: null, attempt: null, success: '' });
    expect(check.save.using).toBe('Save');
    expect(note).toContain(design.success);
    if (design.terms.state) expect(conditions).toContain(check.condition);
    expect([undefined, ...whitebox.damageTypes]).toContain(check.damage.split(' ')[1]);
  }
});

test.each([
  [11, true],
  [10, false],
])('with a save of 11, a White Box hero who rolls %i escapes: %s', (total, escapes) => {
  const darts = DESIGNS.find(({ name }) => name === 'Dart gallery');
  const table = new TestTable(whitebox, {});
  table.dice = lowest;
  table.do({ type: 'hero.add', name: 'Pim', sheet: { maxHp: 10, save: 11 } });
  const trap = trapFrom(darts, at(6), whitebox, lowest);
  table.prepare({ kind: 'trap', id: 'trap', siteId: 'keep', roomId: 'hall', ...trap });
  const rollers = [{ id: table.id('Pim'), total }];
  table.do({ type: 'check.run', checkId: 'trap', step: 'save', rollers });
  expect(table.hp('Pim')).toBe(escapes ? 10 : 4);
});

test('a rule set’s own words come before those that are guessed', () => {
  const darts = DESIGNS.find(({ name }) => name === 'Dart gallery');
  const trapWords = { wits: 'Cunning', dodge: 'Luck', stab: 'iron', sick: 'Queasy' };
  expect(trapFrom(darts, at(1), { ...fifth, trapWords }, lowest).check).toMatchObject({
    attempt: { using: 'Cunning' },
    save: { using: 'Luck' },
    damage: '1d4 iron',
    condition: 'Queasy',
  });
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
