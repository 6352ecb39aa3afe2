import { expect, test } from 'vitest';
import { seededDice } from '@/lib/dice';
import { TestTable } from '@/lib/engine/testing/test-table';
import { armourOf } from '../effects/modifiers';
import { fifth } from '../rules';
import { BESTIARY, cast, facing, SHEET, use } from '../testing';
import { SPELL_RULES } from './spell-book';

/** The order is Pim, a wracker with these changes, Isolde. The app rolls for everyone. */
function against(changes) {
  const bestiary = { ...BESTIARY, wracker: { ...BESTIARY.wracker, ...changes } };
  const table = new TestTable(fifth, bestiary, { heroRolls: 'app' });
  for (const name of ['Pim', 'Isolde']) {
    table.do({ type: 'hero.add', name, sheet: { ...SHEET, spellDc: 13 } });
  }
  table.start({ Pim: 25, Isolde: 10 });
  table.add('wracker', 15);
  return table;
}

test('every spell can be cast with the highest slot, and played on for a round', () => {
  for (const { name, level, repeats, concentration, transforms } of SPELL_RULES) {
    const table = against({ hp: 900 });
    table.dice = seededDice(1);
    cast(table, 'Isolde', name, ['Wracker'], {
      ...(level > 0 && { slot: 9 }),
      ...(transforms && { creature: { creatureId: 'bear' } }),
    });
    if (repeats) cast(table, 'Isolde', name, ['Wracker'], { again: true });
    if (!concentration) expect(table.conditions('Isolde'), name).not.toContain('Concentrating');
    table.next(4);
    expect(JSON.stringify(table.state), name).not.toMatch(/NaN|undefined|\{dc\}/);
  }
});

test.each([
  ['hold person', { type: 'giant' }, []],
  ['hold person', { type: 'swarm of Tiny beasts' }, []],
  ['hold person', { type: 'humanoid' }, ['Hold Person']],
  ['hold person', { type: 'clockwork' }, ['Hold Person']],
  ['hold monster', { type: 'undead' }, []],
  ['hold monster', { type: 'giant' }, ['Hold Monster']],
  ['suggestion', { conditionImmunities: ['charmed'] }, []],
  ['suggestion', {}, ['Suggestion']],
])('%s on %o that would fail its save leaves %o', (spell, changes, conditions) => {
  const table = against(changes).rolling(1);
  cast(table, 'Isolde', spell, ['Wracker']);
  expect(table.conditions('Wracker')).toEqual(conditions);
});

test('cure wounds does nothing for the undead', () => {
  const table = against({ type: 'undead' }).rolling(4);
  table.damage('Wracker', 10);
  cast(table, 'Isolde', 'cure wounds', ['Wracker']);
  expect(table.hp('Wracker')).toBe(20);
});

test('moonbeam harms nobody as it is cast, then whoever starts a turn in it or walks in', () => {
  const table = facing('wracker');
  cast(table, 'Isolde', 'moonbeam', ['Wracker'], { slot: 3 });
  expect([table.hp('Wracker'), table.prompts]).toEqual([30, []]);
  table.next();
  expect(table.state.now.prompts[0].request.notation).toBe('3d10');
  table.rolling(1).answer(10);
  expect(table.hp('Wracker')).toBe(20);
  cast(table.rolling(20), 'Isolde', 'moonbeam', ['Wracker'], { again: true, total: 9 });
  expect(table.hp('Wracker')).toBe(16);
});

test("heroism gives the caster's modifier as each turn starts, and keeps fear off", () => {
  const table = facing('wyrm');
  cast(table, 'Isolde', 'heroism', ['Pim']);
  table.next(4);
  expect(table.actor('Pim').vitals.tempHp).toBe(3);
  use(table, 'Wyrm', 'Roar', ['Pim']);
  expect([table.prompts, table.conditions('Pim')]).toEqual([[], ['Heroism']]);
});

test("acid arrow burns once more as its target's turn ends", () => {
  const table = against({}).rolling(15, 1, 1, 1, 1);
  cast(table, 'Isolde', 'acid arrow', ['Wracker']);
  table.next(2);
  table.answer(5);
  expect([table.hp('Wracker'), table.conditions('Wracker')]).toEqual([21, []]);
});

test("a web's note has the caster's DC, and whoever slips on grease stays down", () => {
  const table = against({}).rolling(1, 1, 1);
  cast(table, 'Isolde', 'grease', ['Wracker']);
  cast(table, 'Isolde', 'web', ['Wracker']);
  expect(table.actor('Wracker').vitals.conditions).toMatchObject([
    { name: 'Prone', countdown: null },
    { name: 'Web', note: 'escape DC 13', minutesLeft: 60, implies: ['Restrained'] },
  ]);
});

test.each([
  [150, ['Power Word Stun']],
  [151, []],
])('power word stun on %i HP leaves %o', (hp, conditions) => {
  const table = against({ hp });
  cast(table, 'Isolde', 'power word stun', ['Wracker']);
  expect(table.conditions('Wracker')).toEqual(conditions);
});

test('barkskin raises AC to 16, and haste adds to that', () => {
  const table = against({});
  cast(table, 'Isolde', 'barkskin', ['Pim']);
  cast(table, 'Pim', 'haste', ['Pim']);
  expect(armourOf(table.actor('Pim')).ac).toBe(18);
});
