import { expect, test } from 'vitest';
import { cast, skirmish } from '../testing';

function concentrating(name) {
  const table = skirmish();
  table.afflict(name, 'Concentrating');
  return table;
}

test.each([
  ['1', 10],
  ['21', 10],
  ['23', 11],
  ['50 cold', 12],
])('%s damage, though temporary HP absorb it, asks for a save at DC %i', (amount, dc) => {
  const table = concentrating('Isolde');
  table.heal('Isolde', 50, { temporary: true });
  table.damage('Isolde', amount);
  expect(table.prompts).toEqual([`Isolde: Con save to keep concentrating, DC ${dc}`]);
});

test.each([
  [9, ['Concentrating']],
  [8, []],
])('a Con save of %i + 1 against DC 10 leaves %j', (face, conditions) => {
  const table = concentrating('Wracker').rolling(face);
  table.damage('Wracker', 5);
  expect(table.conditions('Wracker')).toEqual(conditions);
});

test('damage that comes to nothing asks for no save', () => {
  const table = concentrating('Isolde');
  table.damage('Isolde', '1 cold');
  expect(table.prompts).toEqual([]);
});

test.each([
  ['dropping to 0 HP', (table) => table.damage('Isolde', 20)],
  ['being stunned', (table) => table.afflict('Isolde', 'stunned')],
  ['being set to 0 HP', (table) => table.set('Isolde', { hp: 0 })],
  ['being marked as fallen', (table) => table.edit('Isolde', { fallen: true })],
])('%s ends it with no save', (_, befall) => {
  const table = concentrating('Isolde');
  befall(table);
  expect(table.conditions('Isolde')).not.toContain('Concentrating');
  expect(table.prompts).toEqual([]);
});

test('a spell on someone in a paused fight is still held', () => {
  const table = skirmish().rolling(1);
  cast(table, 'Isolde', 'hold person', ['Wracker']);
  const fightId = table.fight.id;
  table.do({ type: 'fight.pause' });
  table.do({ type: 'fight.resume', fightId });
  expect(table.conditions('Wracker')).toEqual(['Hold Person']);
});

test.each([
  ['invisibility', 'Pim', (table) => cast(table, 'Pim', 'light')],
  ['shapechange', 'Isolde', (table) => table.set('Isolde', { hp: 0 })],
])('nobody goes on concentrating on %s that has worn off', (spell, target, wearOff) => {
  const table = skirmish();
  cast(table, 'Isolde', spell, [target], { creature: { creatureId: 'bear' } });
  expect(table.conditions('Isolde')).toContain('Concentrating');
  wearOff(table);
  expect(table.conditions('Isolde')).toEqual([]);
});
