import { expect, test } from 'vitest';
import { BESTIARY, cast, facing, left, order, party, react, use } from '../testing';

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

test('a summoned creature that broke free with the concentration is bound again', () => {
  const table = facing('wyrm');
  const summons = { creatureId: 'bear', initiative: 12, afterwards: 'turnHostile' };
  order(table, { type: 'summon', actorId: table.id('Isolde'), ...summons });
  use(table.rolling(10, 9), 'Wyrm', 'Bite', ['Isolde']);
  table.answer(3);
  expect(table.actor('Bear').combatant.side).toBe('foes');
  react(table, 'miss');
  expect(table.actor('Bear').combatant.side).toBe('party');
});

test('a save that failed only because the blow had felled its target is asked for after all', () => {
  const table = party();
  const save = { ability: 'str', dc: 11, half: false, effect: { name: 'Prone' } };
  const [, bite] = BESTIARY.wyrm.actions;
  table.bestiary = { wolf: { ...BESTIARY.bear, actions: [{ ...bite, save }] } };
  table.start({ Pim: 25, Isolde: 10 });
  table.add('wolf', 15);
  table.set('Pim', { hp: 8 });
  use(table.rolling(10, 9), 'Bear', 'Bite', ['Pim']);
  expect(table.conditions('Pim')).toEqual(['Prone']);
  react(table, 'halve');
  expect(table.conditions('Pim')).toEqual([]);
  expect(table.prompts).toEqual(['Pim: Str save against Bite, DC 11']);
});

test('a roll that the blow had made pointless is waited for again', () => {
  const table = facing('wyrm');
  table.afflict('Isolde', 'Concentrating');
  table.damage('Isolde', 15);
  const { prompts } = table;
  use(table.rolling(10, 9), 'Wyrm', 'Bite', ['Isolde']);
  expect([prompts.length, table.prompts]).toEqual([1, []]);
  react(table, 'halve');
  expect(table.prompts).toEqual([...prompts, ...prompts]);
  react(table, 'miss', { reactorId: table.id('Pim') });
  expect(table.prompts).toEqual(prompts);
});

test('+5 AC stops every dart of a magic missile, and so does a shield that is up', () => {
  const table = facing('hexer').rolling(1, 1, 1, 1, 1, 1);
  cast(table, 'Hexer', 'magic missile', ['Pim', 'Isolde']);
  expect([table.hp('Pim'), table.hp('Isolde')]).toEqual([16, 18]);
  react(table, 'shield');
  expect([table.hp('Pim'), table.hp('Isolde')]).toEqual([20, 18]);
  cast(table, 'Hexer', 'magic missile', ['Pim']);
  expect(table.hp('Pim')).toBe(20);
});

test('a save that was only called a failure is asked for again at a lower DC', () => {
  const table = facing('hexer');
  table.afflict('Isolde', 'Concentrating');
  table.heal('Isolde', 30, { temporary: true });
  cast(table, 'Hexer', 'fireball', ['Isolde'], { total: 30 });
  table.answer({ passed: false });
  table.answer({ passed: false });
  react(table, 'halve');
  expect(table.prompts).toEqual(['Isolde: Con save to keep concentrating, DC 10']);
});

test('a shield stays up when the spell that it met is then countered', () => {
  const table = facing('hexer').rolling(18, 1, 1);
  cast(table, 'Hexer', 'fire bolt', ['Pim']);
  react(table, 'shield');
  react(table, 'counter', { reactorId: table.id('Isolde') });
  expect([table.hp('Pim'), table.conditions('Pim')]).toEqual([20, ['Shield']]);
});
