import { expect, test } from 'vitest';
import { cast, facing, react, use } from '../testing';

const saveAt = (dc) => `Husk: Con save for Undead Fortitude, DC ${dc}`;
const stateOf = (table) => [table.hp('Husk'), table.actor('Husk').combatant.standing];

function struck() {
  const table = facing('husk', { foeRolls: 'gm' });
  use(table, 'Isolde', 'Sword', ['Husk']);
  table.answer(15);
  table.answer(10);
  return table;
}

test.each([
  [15, [1, 'fighting']],
  [14, [0, 'defeated']],
  ['skip', [0, 'defeated']],
])('the save is DC 5 plus the damage, and %s leaves %j', (answer, state) => {
  const table = struck();
  expect(table.prompts).toEqual([saveAt(15)]);
  expect(stateOf(table)).toEqual([1, 'fighting']);
  table.answer(answer);
  expect(stateOf(table)).toEqual(state);
});

test.each([
  ['6 radiant', {}],
  ['6', { critical: true }],
])('%s %j allows no save, and nor does any damage after it', (amount, details) => {
  const table = facing('husk');
  table.damage('Husk', amount, details);
  table.damage('Husk', 1);
  expect([stateOf(table), table.prompts]).toEqual([[0, 'defeated'], []]);
});

test('a reaction keeps the roll, and sets it against the lower DC', () => {
  const table = struck();
  table.answer(12);
  react(table, 'halve');
  expect([stateOf(table), table.prompts]).toEqual([[1, 'fighting'], []]);
});

test('a blow that is warded off takes its save with it', () => {
  const table = struck();
  react(table, 'miss');
  expect([stateOf(table), table.prompts]).toEqual([[4, 'fighting'], []]);
});

test.each([
  [[20, 20, 20], 1],
  [[20, 1], 0],
])('each dart takes a save, and %j leaves %i HP', (saves, hp) => {
  const table = facing('husk', { heroRolls: 'app', foeRolls: 'gm' }).rolling(3, 1, 2);
  cast(table, 'Pim', 'Magic Missile', ['Husk']);
  expect(table.prompts).toEqual([9, 7, 8].map(saveAt));
  for (const save of saves) table.answer(save);
  expect([table.hp('Husk'), table.prompts]).toEqual([hp, []]);
});

test.each([
  [15, [1, 'fighting']],
  [14, [0, 'defeated']],
])('the app rolls it like any save of a monster, and %i leaves %j', (die, state) => {
  const table = facing('husk').rolling(die);
  table.damage('Husk', 10);
  expect([stateOf(table), table.prompts]).toEqual([state, []]);
  expect(table.told.includes('Husk is defeated')).toBe(die < 15);
});
