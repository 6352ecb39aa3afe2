import { expect, test } from 'vitest';
import { skirmish, use } from '../testing';

test.each([
  ['reaching AC hits', 14, [10, 3], 15],
  ['one short misses', 14, [9], 20],
  ['a natural 20 hits any AC, and doubles the dice but not the bonus', 99, [20, 3, 4], 11],
  ['a natural 1 misses any AC', 2, [1], 20],
])('%s', (_, ac, faces, hpLeft) => {
  const table = skirmish().rolling(...faces);
  table.set('Pim', { ac });
  use(table, 'Wracker', 'Spear', ['Pim']);
  expect(table.hp('Pim')).toBe(hpLeft);
});

test('a critical doubles every part of the attack, but not damage that depends on a save', () => {
  const table = skirmish().rolling(20, 1, 2, 3, 4, 7);
  use(table, 'Wracker', 'Sting', ['Pim']);
  expect([table.hp('Pim'), table.prompts]).toEqual([10, ['Pim: Con save against Sting, DC 11']]);
  table.answer(11);
  expect(table.hp('Pim')).toBe(7);
});

test('a total called out is judged against AC, and is never a natural 20 or 1', () => {
  const table = skirmish({ foeRolls: 'gm' });
  for (const total of [13, 20]) {
    use(table, 'Wracker', 'Spear', ['Pim']);
    table.do({ type: 'prompt.answer', promptId: table.state.now.prompts[0].id, answer: { total } });
  }
  expect(table.prompts).toEqual(['Wracker: Spear piercing damage']);
});

test('a choice is dealt instead of the usual damage, and flat damage rolls nothing', () => {
  const table = skirmish().rolling(10, 8, 20);
  use(table, 'Wracker', 'Spear', ['Pim'], { choice: 0 });
  use(table, 'Wracker', 'Sling', ['Isolde']);
  expect([table.hp('Pim'), table.hp('Isolde')]).toEqual([10, 19]);
});

test.each([
  ['advantage', 19],
  ['disadvantage', 20],
])('%s keeps one of two dice', (edge, hpLeft) => {
  const table = skirmish().rolling(2, 15);
  use(table, 'Wracker', 'Sling', ['Pim'], { edge });
  expect(table.hp('Pim')).toBe(hpLeft);
});

test.each([
  ['Spear', [], ['Prone'], ', with advantage'],
  ['Sling', [], ['Prone'], ', with disadvantage'],
  ['Sling', [], ['Restrained'], ', with advantage'],
  ['Spear', ['Poisoned'], [], ', with disadvantage'],
  ['Spear', ['Invisible'], [], ', with advantage'],
  ['Spear', [], ['Dodging'], ', with disadvantage'],
  ['Spear', ['Poisoned'], ['Prone', 'Restrained', 'Stunned'], ''],
])('a %s from someone %j at someone %j is rolled "%s"', (weapon, own, theirs, edge) => {
  const table = skirmish({ foeRolls: 'gm' });
  for (const name of own) table.afflict('Wracker', name);
  for (const name of theirs) table.afflict('Pim', name);
  use(table, 'Wracker', weapon, ['Pim']);
  expect(table.prompts).toEqual([`Wracker: ${weapon} against Pim${edge}`]);
});

test("a player's own natural 20 is a critical, and their damage meets the defences", () => {
  const table = skirmish();
  use(table, 'Isolde', 'Sword', ['Shade']);
  table.answer(20);
  expect(table.prompts).toEqual(['Isolde: Sword slashing damage, critical']);
  expect(table.state.now.prompts[0].request.notation).toBe('2d8+3');
  table.answer(13);
  expect(table.hp('Shade')).toBe(24);
});

test("a hero's saved effect is rolled once, and each target saves against its DC", () => {
  const table = skirmish();
  use(table, 'Isolde', 'Frost', ['Wracker', 'Shade', 'Pim']);
  table.rolling(10, 8).answer(9);
  expect([table.hp('Wracker'), table.hp('Shade')]).toEqual([21, 26]);
  expect(table.prompts).toEqual(['Pim: Dex save against Frost, DC 13']);
  table.answer(12);
  expect(table.hp('Pim')).toBe(11);
});

test('an attack whose target has left hits nothing', () => {
  const table = skirmish();
  use(table, 'Isolde', 'Sword', ['Shade']);
  table.remove('Shade');
  table.answer(19);
  expect([table.told, table.prompts]).toEqual([['The target has left. Sword hits nothing'], []]);
});

test('what has no roll is only logged, and changes nobody', () => {
  const table = skirmish();
  use(table, 'Wracker', 'Howl', ['Pim']);
  expect([table.told, table.hp('Pim')]).toEqual([['Wracker uses Howl'], 20]);
});

test('a hit in melee on the paralyzed is a critical, and one from afar is not', () => {
  const table = skirmish();
  table.afflict('Pim', 'Paralyzed');
  use(table.rolling(10, 10, 3, 4), 'Wracker', 'Spear', ['Pim']);
  expect(table.hp('Pim')).toBe(11);
  use(table.rolling(10, 10), 'Wracker', 'Sling', ['Pim']);
  expect(table.told[1]).toBe('Wracker hits Pim with Sling');
});

test('whoever is helpless is refused', () => {
  const table = skirmish();
  table.damage('Isolde', 20);
  expect(() => use(table, 'Isolde', 'Sword', ['Shade'])).toThrow('Isolde is unconscious');
});

test.each(['Stunned', 'Restrained'])('dodging is no help to someone who is %s', (condition) => {
  const table = skirmish({ foeRolls: 'gm' });
  table.afflict('Pim', 'Dodging');
  table.afflict('Pim', condition);
  use(table, 'Wracker', 'Spear', ['Pim']);
  expect(table.prompts).toEqual(['Wracker: Spear against Pim, with advantage']);
});
