import { expect, test } from 'vitest';
import { cast, facing, left, order, react, use } from '../testing';

/** Totals of 16, 20 and 18 against AC 14, for 9, 4 and 5. No further die is loaded. */
function mauled() {
  const table = facing('wyrm').rolling(10, 9, 14, 4, 12, 5);
  use(table, 'Wyrm', 'Multiattack', ['Pim']);
  return table;
}

test.each([
  ['miss', 11],
  ['halve', 7],
  ['shield', 16],
])('%s amends the attacks with the rolls already made, and spends the reaction', (kind, hp) => {
  const table = mauled();
  expect(table.hp('Pim')).toBe(2);
  react(table, kind);
  expect([table.hp('Pim'), left(table, 'Pim', 'Reaction')]).toEqual([hp, 0]);
});

test("one reaction each: another must be someone else's", () => {
  const table = mauled();
  react(table, 'halve');
  expect(() => react(table, 'miss')).toThrow('Pim has used their reaction');
  react(table, 'miss', { reactorId: table.id('Isolde'), blow: `2:${table.id('Pim')}` });
  expect([table.hp('Pim'), left(table, 'Isolde', 'Reaction')]).toEqual([12, 0]);
});

test("+5 AC lasts until its caster's next turn starts, when the reaction returns too", () => {
  const table = facing('wyrm');
  table.next(2);
  use(table.rolling(10, 9), 'Wyrm', 'Bite', ['Pim']);
  react(table, 'shield');
  table.next();
  expect(table.rules.armourOf(table, table.actor('Pim')).working).toBe('AC 19 (14, +5 Shield)');
  table.next();
  expect([table.conditions('Pim'), left(table, 'Pim', 'Reaction')]).toEqual([[], 1]);
});

test('+5 AC never stops a natural 20', () => {
  const table = facing('wyrm');
  table.set('Pim', { ac: 25 });
  use(table.rolling(20, 3, 4), 'Wyrm', 'Bite', ['Pim']);
  react(table, 'shield');
  expect([table.hp('Pim'), table.conditions('Pim')]).toEqual([13, ['Shield']]);
});

test('warding off a blow that felled someone restores all that hung on them', () => {
  const table = facing('wyrm');
  cast(table, 'Isolde', 'bless', ['Pim']);
  table.rolling(10);
  order(table, {
    type: 'summon',
    actorId: table.id('Pim'),
    creatureId: 'bear',
    afterwards: 'stay',
  });
  table.set('Isolde', { hp: 2 });
  use(table.rolling(10, 9), 'Wyrm', 'Bite', ['Isolde']);
  expect([table.hp('Isolde'), table.conditions('Pim')]).toEqual([0, []]);
  react(table, 'shield');
  expect([table.hp('Isolde'), table.conditions('Pim'), table.prompts]).toEqual([2, ['Bless'], []]);
  expect(table.conditions('Isolde')).toEqual(['Concentrating', 'Shield']);
});

test('summoned creatures that left with the concentration come back', () => {
  const table = facing('wyrm');
  const summons = { creatureId: 'bear', count: 2, initiative: 12, afterwards: 'vanish' };
  order(table, { type: 'summon', actorId: table.id('Isolde'), ...summons });
  const before = table.order;
  use(table.rolling(10, 9), 'Wyrm', 'Bite', ['Isolde']);
  table.answer(3);
  expect(table.order).not.toContain('Bear A');
  react(table, 'miss');
  expect([table.order, table.hp('Isolde')]).toEqual([before, 20]);
});

test('a save made already stands, and is judged against the new DC', () => {
  const table = facing('hexer');
  table.afflict('Isolde', 'Concentrating');
  table.heal('Isolde', 30, { temporary: true });
  cast(table, 'Hexer', 'fireball', ['Isolde'], { total: 30 });
  table.answer(2);
  table.answer(12);
  expect(table.conditions('Isolde')).toEqual([]);
  react(table, 'halve');
  expect([table.actor('Isolde').vitals.tempHp, table.conditions('Isolde'), table.prompts]).toEqual([
    15,
    ['Concentrating'],
    [],
  ]);
});

test('a countered spell does nothing, asks for nothing, and still costs its slot', () => {
  const table = facing('hexer');
  cast(table, 'Hexer', 'fireball', ['Pim', 'Isolde'], { total: 10 });
  table.answer(2);
  react(table, 'counter', { reactorId: table.id('Isolde') });
  expect([table.hp('Pim'), table.prompts, left(table, 'Hexer', '3rd level')]).toEqual([20, [], 0]);
});

test('a creature that has the spell pays its slot for the reaction', () => {
  const table = facing('hexer');
  use(table, 'Isolde', 'Sword', ['Hexer']);
  table.answer({ total: 16 });
  react(table, 'shield');
  expect([table.prompts, left(table, 'Hexer', '1st level')]).toEqual([[], 1]);
});

test.each([
  ['the turn passes', (table) => table.next()],
  ['its target is healed', (table) => table.heal('Pim', 1)],
  ['someone joins', (table) => table.add('bear', 3)],
])('the offer lapses when %s', (_, happen) => {
  const table = mauled();
  happen(table);
  expect(() => react(table, 'miss')).toThrow('Too much has happened since');
});

test('what befalls others meanwhile is kept', () => {
  const table = mauled();
  table.damage('Isolde', 3);
  table.damage('Wyrm', 7);
  react(table, 'shield');
  expect(['Pim', 'Isolde', 'Wyrm'].map((name) => table.hp(name))).toEqual([16, 17, 93]);
});

test('the surprised cannot react, and a claw cannot be countered', () => {
  const table = facing('wyrm');
  table.afflict('Pim', 'Surprised');
  use(table.rolling(10, 1), 'Wyrm', 'Claw', ['Pim']);
  expect(() => react(table, 'miss')).toThrow('Pim is surprised');
  expect(() => react(table, 'counter', { reactorId: table.id('Isolde') })).toThrow(
    'cannot be countered',
  );
});
