import { expect, test } from 'vitest';
import { plightOf } from '@/lib/engine/actors';
import { cast, facing, skirmish, use } from '../testing';
import { deathSavesOf } from './dying';

function dying(...faces) {
  const table = facing('wracker');
  table.damage('Pim', 20);
  for (const face of faces) {
    table.next(3);
    table.answer(face);
  }
  return table;
}

function standing(table) {
  const pim = table.actor('Pim');
  const { successes = 0, failures = 0 } = deathSavesOf(pim) ?? {};
  return [plightOf(pim, table.rules), successes, failures];
}

test.each([
  [[10], ['Dying', 1, 0]],
  [[9], ['Dying', 0, 1]],
  [[1], ['Dying', 0, 2]],
  [
    [9, 20],
    [null, 0, 0],
  ],
  [
    [9, 1],
    ['Fallen', 0, 0],
  ],
  [
    [10, 2, 2, 19, 15],
    ['Stable', 0, 0],
  ],
  [
    [{ passed: true }, { passed: false }],
    ['Dying', 1, 1],
  ],
])('death saves of %j leave a hero %j', (faces, expected) => {
  expect(standing(dying(...faces))).toEqual(expected);
});

test('a natural 20 gives 1 HP', () => {
  expect(dying(20).hp('Pim')).toBe(1);
});

test('the stable make no saves until they are damaged', () => {
  const table = dying(10, 10, 10);
  table.next(3);
  expect(table.prompts).toEqual([]);
  table.damage('Pim', 1);
  expect(standing(table)).toEqual(['Dying', 0, 1]);
});

test.each([
  [19, {}, ['Dying', 0, 1]],
  [19, { critical: true }, ['Dying', 0, 2]],
  [20, {}, ['Fallen', 0, 0]],
])('%i damage at 0 HP, %j, leaves a hero %j', (amount, details, expected) => {
  const table = dying();
  table.damage('Pim', amount, details);
  expect(standing(table)).toEqual(expected);
});

test('a hit from close by on the dying is a critical', () => {
  const table = dying().rolling(10, 10, 1, 1);
  use(table, 'Wracker', 'Spear', ['Pim']);
  expect(standing(table)).toEqual(['Dying', 0, 2]);
});

test('healing clears the count, and drops a save that was waiting', () => {
  const table = dying(2, 2);
  table.next(3);
  table.heal('Pim', 1);
  expect(table.prompts).toEqual([]);
  table.damage('Pim', 1);
  expect(standing(table)).toEqual(['Dying', 0, 0]);
});

test('spare the dying stabilises', () => {
  const table = dying(2);
  cast(table, 'Isolde', 'spare the dying', ['Pim']);
  expect(standing(table)).toEqual(['Stable', 0, 0]);
});

test('a hero who is healed from 0 HP in a fight is prone, once, until a long rest at most', () => {
  const table = dying();
  table.heal('Pim', 3);
  expect(table.conditions('Pim')).toEqual(['Prone']);
  expect(table.events.at(-1).quiet).toBe(true);
  table.do({ type: 'condition.remove', targetIds: table.ids('Pim'), name: 'Prone' });
  table.heal('Pim', 3);
  expect(table.conditions('Pim')).toEqual([]);

  table.damage('Pim', 6);
  table.heal('Pim', 3);
  table.do({ type: 'fight.end' });
  table.do({ type: 'rules', command: { type: 'longRest' } });
  expect(table.conditions('Pim')).toEqual([]);
});

test('outside a fight they simply get up', () => {
  const table = dying();
  table.do({ type: 'fight.end' });
  table.heal('Pim', 3);
  expect(table.conditions('Pim')).toEqual([]);
});

test('a death save is an undo step of its own, and a slip names no bonus of 0', () => {
  const table = skirmish();
  table.damage('Isolde', 20);
  table.next();
  const turn = table.do({ type: 'fight.next' });
  expect(() => table.answer(41)).toThrow(/from 1 to 20\.$/);
  const { stepId, label } = table.answer(4);
  expect(stepId).not.toBe(turn.stepId);
  expect(label).toBe("Isolde's Death save");
});
