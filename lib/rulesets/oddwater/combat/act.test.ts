import { expect, test } from 'vitest';
import { watch } from '@/lib/screen/testing/watch';
import { stateOf } from '../actor-state';
import { company } from '../testing';

const actions = [
  { id: 'bolt', name: 'Bolt', kind: 'spell', cost: 2, isAutomatic: true, dice: '3' },
  {
    id: 'mend',
    name: 'Mend',
    kind: 'spell',
    cost: 1,
    targets: 'ally',
    effect: 'heal',
    dice: '1d8',
  },
  { id: 'storm', name: 'Storm', kind: 'spell', targets: 'enemies', isAutomatic: true, dice: '3' },
];
const withMage = () => company().hero('Ada', { baseMana: 3, actions });
const attempt = (table, who, move, ...targets) =>
  table.refuses({ type: 'act', actorId: table.id(who), move, targetIds: table.ids(...targets) });

test('an action costs its mana, and one that cannot be paid for is refused and spends nothing', () => {
  const table = withMage().battle();
  table.act('Ada', 'bolt', 'Toad');
  expect(attempt(table, 'Ada', 'bolt', 'Toad')).toBe('Bolt costs 2 mana, and Ada has 1.');
  expect([table.resource('Ada'), table.hp('Toad')]).toEqual([1, 26]);
});

test('mana stays spent after the fight, through an edit of the sheet, and can be set by hand', () => {
  const table = withMage().battle();
  table.act('Ada', 'bolt', 'Toad');
  table.do({ type: 'fight.end' });
  table.edit('Ada', { sheet: { ...table.actor('Ada').stats, calling: 'Mage' } });
  expect(table.resource('Ada')).toBe(1);

  const set = { type: 'setResource', heroId: table.id('Ada') };
  expect(table.refuses({ ...set, left: 4 })).toBe('Ada can have 3 mana at most.');
  table.command({ ...set, left: 3 });
  expect(table.resource('Ada')).toBe(3);
});

test('healing adds no damage bonus, works outside a fight, and is not wasted on the fallen', () => {
  const table = withMage();
  table.damage('Maud', 10);
  table.damage('Finch', 20);
  table.rolling(4).act('Ada', 'mend', 'Maud');
  expect(table.hp('Maud')).toBe(14);
  expect(attempt(table, 'Ada', 'mend', 'Finch')).toBe(
    'Finch has fallen. Only the Temple raises the fallen.',
  );
  expect(table.resource('Ada')).toBe(2);
});

test('an action for one target takes exactly one', () => {
  const table = company().battle();
  expect(attempt(table, 'Maud', 'strike')).toBe('Choose a target for Strike.');
  expect(attempt(table, 'Maud', 'guard', 'Maud', 'Finch')).toBe(
    'Guard has one target. Choose only one.',
  );
});

test("a supply is an action that uses one of the Company's, with a receipt", () => {
  const table = company().give({ items: [{ name: 'healing draught', count: 1 }] });
  table.battle().damage('Finch', 15);
  table.rolling(1, 2).act('Maud', 'supply:healing-draught', 'Finch');
  expect([table.hp('Finch'), table.stock('Healing Draught')]).toEqual([10, 0]);
  expect(table.lastReceipt).toMatchObject({ name: 'Maud uses Healing Draught', reason: 'used' });
  expect(attempt(table, 'Maud', 'supply:healing-draught', 'Finch')).toMatch(/has run out/);
});

test('a spell that the Company has learned is open to every hero with mana', () => {
  const table = withMage().give({ coin: 40 });
  table.command({ type: 'learnSpell', spellId: 'ember-lash' });
  table.battle().rolling(2);
  expect(attempt(table, 'Ada', 'spell:ember-lash', 'Toad')).toBeNull();
  expect(attempt(table, 'Maud', 'spell:ember-lash', 'Toad')).toMatch(/no such action/);
});

test('an action on every foe passes over one that is hidden', () => {
  const table = withMage().battle([{}, { id: 'eel', name: 'Eel' }]);
  table.set('Eel', { visibility: 'hidden' });
  table.act('Ada', 'storm');
  expect([table.hp('Toad'), table.hp('Eel')]).toEqual([26, 30]);
});

test("players hear the verdict, and never a foe's true name, action, AC or tier", () => {
  const gaze = { id: 'gaze', name: 'Basilisk gaze', isAutomatic: true, dice: '1', weight: 0 };
  const table = company().battle([{ actions: [{ id: 'bite', name: 'Basilisk bite' }, gaze] }], {
    tier: 'expert',
  });
  table.set('Toad', { alias: 'Shape' });
  const screen = watch(table);
  const seen = [];

  table.act('Maud', 'vanish');
  table.rolling(5).act('Toad', 'bite', 'Maud');
  expect(screen.fight.event).toBe('Shape attacks Maud: BLOCK.');
  seen.push(screen.bytes);
  table.act('Toad', 'gaze', 'Maud');
  seen.push(screen.bytes);
  table.rolling(5).act('Maud', 'strike', 'Toad');
  expect([...seen, screen.bytes].join()).not.toMatch(/Toad|Basilisk|expert|21|99/i);
});

test("players see each hero's mana or stamina, in a fight and out of one", () => {
  const table = withMage().battle();
  const screen = watch(table);
  table.act('Ada', 'bolt', 'Toad');
  const mana = { name: 'mana', left: 1, max: 3 };
  const stamina = { name: 'stamina', left: 2, max: 2 };
  expect(screen.fight.order.map(({ pool }) => pool)).toEqual([stamina, stamina, mana, undefined]);
  table.do({ type: 'fight.end' });
  expect(screen.view.scene.heroes.map(({ pool }) => pool)).toEqual([stamina, stamina, mana]);
});

test('a hero has acted until their next turn starts', () => {
  const table = company().battle();
  table.act('Maud', 'defend');
  table.next(2);
  expect(stateOf(table.actor('Maud')).hasActed).toBe(true);
  table.next();
  expect(stateOf(table.actor('Maud')).hasActed).toBe(false);
});

test('a remedy takes its roll with the order, typed or left to the app', () => {
  const table = company({ heroRolls: 'players' });
  table.give({ items: [{ name: 'Healing Draught', count: 2 }] }).set('Finch', { hp: 1 });
  const draught = { type: 'act', actorId: table.id('Maud'), move: 'supply:healing-draught' };
  table.command({ ...draught, targetIds: table.ids('Finch'), rolled: 7 });
  expect(table.hp('Finch')).toBe(8);
  table.rolling(1, 2).command({ ...draught, targetIds: table.ids('Finch'), rolled: 'app' });
  expect([table.hp('Finch'), table.prompts]).toEqual([13, []]);
});

test('skipping the roll of an action that had a price says that it stays spent', () => {
  const actions = [{ id: 'cleave', name: 'Cleave', cost: 1 }];
  const table = company({ heroRolls: 'players' }).hero('Ada', { actions }).battle();
  table.act('Ada', 'cleave', 'Toad');
  table.answer('skip');
  expect(table.told.at(-1)).toBe('The 1 stamina stays spent. Undo the action to have it back');
  expect(table.resource('Ada')).toBe(1);
});
