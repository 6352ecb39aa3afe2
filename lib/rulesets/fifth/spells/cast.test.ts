import { expect, test } from 'vitest';
import { BESTIARY, cast, facing, left, party, skirmish, use } from '../testing';

test('slots count down, the lowest first, and a higher one adds to the spell', () => {
  const table = facing('hexer').rolling(...Array(10).fill(1));
  cast(table, 'Hexer', 'magic missile', ['Pim']);
  cast(table, 'Hexer', 'magic missile', ['Pim']);
  cast(table, 'Hexer', 'magic missile', ['Isolde']);
  expect([table.hp('Pim'), table.hp('Isolde')]).toEqual([8, 12]);
  expect(['1st', '2nd', '3rd'].map((level) => left(table, 'Hexer', `${level} level`))).toEqual([
    0, 0, 1,
  ]);
  expect(() => cast(table, 'Hexer', 'hold person', ['Pim'], { slot: 2 })).toThrow(
    'has no 2nd level slot left',
  );
  expect(() => cast(table, 'Hexer', 'fireball', ['Pim'], { slot: 1 })).toThrow(
    '3rd level or higher',
  );
});

test("a cantrip takes no slot, and uses the stat block's bonus and level", () => {
  const table = facing('hexer').rolling(8, 3, 4);
  cast(table, 'Hexer', 'fire bolt', ['Pim']);
  expect([table.hp('Pim'), left(table, 'Hexer', '1st level')]).toEqual([13, 2]);
});

test('an innate spell counts its own uses', () => {
  const table = facing('hexer');
  cast(table, 'Hexer', 'sleep', ['Pim'], { total: 1 });
  expect(left(table, 'Hexer', '1st level')).toBe(2);
  expect(() => cast(table, 'Hexer', 'sleep', ['Pim'])).toThrow('Hexer has no Sleep left');
});

test('sleep is spent on the lowest HP first, and damage wakes a sleeper', () => {
  const table = skirmish();
  table.set('Wracker', { hp: 9 });
  table.set('Shade', { hp: 4 });
  cast(table, 'Isolde', 'sleep', ['Pim', 'Wracker', 'Shade'], { total: 32 });
  expect(['Pim', 'Wracker', 'Shade'].map((name) => table.conditions(name))).toEqual([
    [],
    ['Sleep'],
    ['Sleep'],
  ]);
  expect(() => use(table, 'Wracker', 'Spear', ['Pim'])).toThrow('Wracker is unconscious');
  table.damage('Wracker', 1);
  expect(table.conditions('Wracker')).toEqual([]);
});

test('bless adds its die to attacks and saves, and a player is told of it', () => {
  const table = skirmish();
  cast(table, 'Isolde', 'bless', ['Pim', 'Wracker']);
  use(table.rolling(7, 3), 'Wracker', 'Sling', ['Pim']);
  expect(table.hp('Pim')).toBe(19);
  use(table, 'Isolde', 'Frost', ['Pim'], { total: 1 });
  expect(table.prompts).toEqual(['Pim: Dex save against Frost, DC 13, with Bless']);
});

test('bane is taken from a die that the GM types', () => {
  const table = skirmish({ foeRolls: 'gm' });
  cast(table, 'Isolde', 'bane', ['Wracker']);
  table.answer(1);
  use(table, 'Wracker', 'Sling', ['Pim']);
  table.rolling(2).answer(11);
  expect(table.working).toEqual(['d20 (11, typed in) + 4 -1d4 (−2) = 13 vs AC 14']);
});

test.each([
  ['a failed save', (table) => (table.damage('Isolde', 1), table.answer(9))],
  ['another such spell', (table) => cast(table, 'Isolde', 'spirit guardians')],
  [
    'the GM',
    (table) =>
      table.do({ type: 'condition.remove', targetIds: table.ids('Isolde'), name: 'Concentrating' }),
  ],
  ['its ten rounds', (table) => table.next(40)],
])('what concentration sustained is ended by %s', (_, end) => {
  const table = skirmish();
  cast(table, 'Isolde', 'bless', ['Pim', 'Wracker']);
  table.next(3);
  expect(table.conditions('Pim')).toEqual(['Bless']);
  end(table);
  expect([table.conditions('Pim'), table.conditions('Wracker')]).toEqual([[], []]);
});

test('hold person paralyzes, and the concentration ends once its victim shakes it off', () => {
  const table = facing('wracker').rolling(12, 13);
  cast(table, 'Isolde', 'hold person', ['Wracker']);
  expect(() => use(table, 'Wracker', 'Spear', ['Pim'])).toThrow('Wracker is paralyzed');
  table.next(2);
  expect([table.conditions('Wracker'), table.conditions('Isolde')]).toEqual([[], []]);
});

test('a spell whose caster has lost it while its save waited takes no hold', () => {
  const table = facing('hexer');
  cast(table, 'Hexer', 'hold person', ['Pim']);
  table.damage('Hexer', 30);
  table.answer(1);
  expect(table.conditions('Pim')).toEqual([]);
});

test("hunter's mark adds to its caster's hits on the quarry, and to nobody else's", () => {
  const table = skirmish();
  cast(table, 'Isolde', "hunter's mark", ['Wracker']);
  const dice = ['Wracker', 'Shade'].map((quarry) => {
    use(table, 'Isolde', 'Sword', [quarry]);
    table.answer(15);
    const { notation } = table.state.now.prompts[0].request;
    table.answer('skip');
    return notation;
  });
  expect(dice).toEqual(['1d8+3+1d6', '1d8+3']);
});

test('healing adds the modifier that follows from the DC', () => {
  const table = skirmish({ heroRolls: 'app' }).rolling(4);
  table.damage('Pim', 15);
  cast(table, 'Isolde', 'cure wounds', ['Pim']);
  expect(table.hp('Pim')).toBe(12);
});

test('a spell that is kept up is used again at the level that it was cast at', () => {
  const table = facing('wracker');
  expect(() => cast(table, 'Isolde', 'spiritual weapon', ['Wracker'], { again: true })).toThrow(
    'has ended',
  );
  cast(table, 'Isolde', 'spiritual weapon', ['Wracker'], { slot: 4 });
  table.answer('skip');
  cast(table, 'Isolde', 'spiritual weapon', ['Wracker'], { again: true });
  table.answer(15);
  expect(table.state.now.prompts[0].request.notation).toBe('2d8+3');
});

test('what is cast before a fight is counted from its first turn', () => {
  const table = party();
  cast(table, 'Isolde', 'bless', ['Pim']);
  table.start({ Pim: 20, Isolde: 10 });
  table.next(19);
  expect(table.conditions('Pim')).toEqual(['Bless']);
  table.next();
  expect(table.conditions('Pim')).toEqual([]);
});

test('an area cast on empty ground is kept up, and asks for no save', () => {
  const table = facing('wracker');
  cast(table, 'Isolde', 'entangle', [], { onNobody: true });
  expect([table.conditions('Isolde'), table.conditions('Wracker')]).toEqual([
    ['Concentrating'],
    [],
  ]);
  expect(table.state.now.prompts).toEqual([]);
});

test("sleep passes over the undead, however a GM's own creature spells its type", () => {
  const table = facing('wracker');
  table.bestiary = { bear: { ...BESTIARY.bear, type: 'Undead' } };
  table.add('bear', 1);
  cast(table, 'Isolde', 'sleep', ['Bear'], { total: 20 });
  expect(table.told.at(-1)).toBe('Bear is not affected');
});

test('each dart and ray says which it is, and at whom', () => {
  const table = facing('wracker');
  table.add('shade', 5);
  cast(table, 'Pim', 'Magic Missile', ['Wracker', 'Shade']);
  table.answer(2);
  expect(table.prompts).toEqual(['Pim: Magic Missile force damage, 2 of 3, at Shade']);
  table.answer(2);
  table.answer(2);
  cast(table, 'Pim', 'Scorching Ray', ['Wracker']);
  expect(table.prompts).toEqual(['Pim: Scorching Ray against Wracker, 1 of 3']);
});
