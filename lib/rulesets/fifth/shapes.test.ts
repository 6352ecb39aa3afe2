import { expect, test } from 'vitest';
import { frozenNamedBy } from '@/lib/engine/state/table-state';
import { cast, facing, left, order, react, SHEET, use } from './testing';

function asBear(name) {
  const table = facing('wracker');
  table.damage(name, 5);
  order(table, { type: 'transform', targetIds: table.ids(name), creatureId: 'bear' });
  return table;
}

const body = (table, name) => {
  const { vitals, maxHp, ac } = table.actor(name);
  return [vitals.hp, maxHp, ac];
};

test('a shape brings its HP, AC and actions, and its stat block is kept with the table', () => {
  const table = asBear('Pim').rolling(15);
  expect(body(table, 'Pim')).toEqual([12, 12, 11]);
  expect(frozenNamedBy(table.state)).toContain(table.actor('Pim').vitals.shape.block);
  use(table, 'Pim', 'Sling', ['Wracker']);
  table.answer('roll');
  expect(table.hp('Wracker')).toBe(29);
});

test.each([
  ['Pim', 11, [1, 12, 11]],
  ['Pim', 12, [15, 20, 14]],
  ['Pim', 16, [11, 20, 14]],
  ['Pim', 46, [0, 20, 14]],
  ['Wracker', 20, [17, 30, 15]],
])('%s in a shape of 12 HP takes %i, and is left with %j', (name, damage, expected) => {
  const table = asBear(name);
  table.damage(name, damage);
  expect(body(table, name)).toEqual(expected);
  expect(table.actor(name).hero?.fallen ?? false).toBe(false);
});

test('what carries over can still kill outright', () => {
  const table = asBear('Pim');
  table.damage('Pim', 47);
  expect(table.actor('Pim').hero.fallen).toBe(true);
});

test('a shape set to 0 HP by hand reverts, and a new level reaches the HP underneath', () => {
  const table = asBear('Pim');
  table.edit('Pim', { sheet: { ...SHEET, maxHp: 25 } });
  expect(table.hp('Pim')).toBe(12);
  table.set('Pim', { hp: 0 });
  expect(body(table, 'Pim')).toEqual([20, 25, 14]);
});

test('a reaction gives back a shape that the blow had ended', () => {
  const table = asBear('Pim');
  table.set('Pim', { hp: 1 });
  const { block } = table.actor('Pim').vitals.shape;
  use(table.rolling(10, 3), 'Wracker', 'Spear', ['Pim']);
  expect([table.hp('Pim'), frozenNamedBy(table.state).includes(block)]).toEqual([11, true]);
  react(table, 'miss');
  expect(body(table, 'Pim')).toEqual([1, 12, 11]);
});

test('polymorph takes a save from a foe and none from a friend, and ends with the concentration', () => {
  const table = facing('wracker').rolling(2);
  const creature = { creatureId: 'bear' };
  cast(table, 'Isolde', 'polymorph', ['Wracker'], { creature });
  expect(table.hp('Wracker')).toBe(12);
  cast(table, 'Isolde', 'polymorph', ['Pim'], { creature });
  expect([table.hp('Wracker'), table.hp('Pim')]).toEqual([30, 12]);
  table.damage('Pim', 12);
  expect([table.conditions('Pim'), table.conditions('Isolde')]).toEqual([[], []]);
});

/** Isolde keeps the wracker, which has 3 HP of its own, in the shape of a bear. */
function polymorphed() {
  const table = facing('wracker').rolling(2);
  table.set('Wracker', { hp: 3 });
  cast(table, 'Isolde', 'polymorph', ['Wracker'], { creature: { creatureId: 'bear' } });
  return table;
}

test.each([
  ['damage', { type: 'actor.damage', amount: '25' }],
  ['setting HP', { type: 'actor.set', changes: { hp: 0 } }],
])('%s that fells a caster and then their victim finds the victim unshaped', (_, command) => {
  const table = polymorphed();
  table.do({ ...command, targetIds: table.ids('Isolde', 'Wracker') });
  expect(body(table, 'Wracker')).toEqual([0, 30, 15]);
  expect(table.actor('Wracker').combatant.standing).toBe('defeated');
});

test('exhaustion that came on in a shape halves the HP underneath too', () => {
  const table = asBear('Pim');
  order(table, { type: 'setExhaustion', actorId: table.id('Pim'), level: 4 });
  order(table, { type: 'transform', targetIds: table.ids('Pim'), creatureId: null });
  expect(body(table, 'Pim')).toEqual([10, 10, 14]);
});

test.each([
  ['polymorph', 'd20'],
  ['shapechange', 'd20+4'],
  ['animal shapes', 'd20+4'],
])('under %s a Wisdom save of +4 is rolled as %s', (spell, notation) => {
  const table = facing('wyrm');
  table.edit('Pim', { sheet: { ...SHEET, saves: { wis: 4 } } });
  cast(table, 'Pim', spell, ['Pim'], { creature: { creatureId: 'bear' } });
  use(table, 'Wyrm', 'Roar', ['Pim']);
  expect(table.state.now.prompts[0].request.notation).toBe(notation);
});

test('a shape that a spell gives has all its uses, whatever the last of its kind spent', () => {
  const table = facing('wracker').rolling(1);
  const creature = { creatureId: 'wyrm' };
  cast(table, 'Isolde', 'polymorph', ['Pim'], { creature });
  use(table, 'Pim', 'Breath', ['Wracker'], { total: 1 });
  cast(table, 'Isolde', 'polymorph', ['Pim'], { creature });
  expect(left(table, 'Pim', 'Breath')).toBe(1);
});

test.each(['Polymorph', 'Shapechange', 'Animal Shapes'])('%s is refused with no shape', (spell) => {
  const table = facing('wracker');
  expect(() => cast(table, 'Pim', spell, ['Pim'])).toThrow('Choose the creature to turn into');
});
