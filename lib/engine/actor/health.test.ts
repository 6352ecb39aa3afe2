import { expect, test } from 'vitest';
import { skirmish } from '../testing';

test('damage to a selection is rolled once, and halved for those who saved', () => {
  const table = skirmish().rolling(3, 4);
  const { label } = table.do({
    type: 'actor.damage',
    targetIds: table.ids('Pim', 'Ogre', 'Pim'),
    halvedIds: table.ids('Ogre'),
    amount: '2d6 fire',
  });
  expect([table.hp('Pim'), table.hp('Ogre')]).toEqual([3, 17]);
  expect(label).toBe('7 damage to Pim and Ogre');
});

test('healing stops at the maximum, and brings a defeated foe back', () => {
  const table = skirmish();
  table.damage('Rat', 9);
  table.heal('Rat', 9);
  expect([table.hp('Rat'), table.actor('Rat').combatant.standing]).toEqual([4, 'fighting']);
});

test.each([
  ['-3', 'An amount cannot be negative.'],
  ['3 fier', '"fier" is no damage type. Try: fire, cold.'],
  ['1000001', 'An amount can be 1,000,000 at most.'],
])('damage of "%s" is refused', (amount, reason) => {
  const table = skirmish();
  expect(table.refusal({ type: 'actor.damage', targetIds: table.ids('Rat'), amount })).toBe(reason);
});

test('any number can be set by hand, and the log says so', () => {
  const table = skirmish();
  table.set('Ogre', { maxHp: 50, hp: 40, tempHp: 3, ac: 9, initiative: 1 });
  expect(table.told).toEqual([
    "Ogre's maximum HP set by hand: 20 → 50",
    "Ogre's HP set by hand: 20 → 40",
    "Ogre's temporary HP set by hand: 0 → 3",
    "Ogre's AC set by hand: 5 → 9",
    "Ogre's initiative set by hand: 15 → 1",
  ]);
  expect(table.actor('Ogre')).toMatchObject({ maxHp: 50, ac: 9, vitals: { hp: 40, tempHp: 3 } });
});

test('a foe set to 0 HP is defeated', () => {
  const table = skirmish();
  table.set('Rat', { hp: 0 });
  expect(table.actor('Rat').combatant.standing).toBe('defeated');
});

test('setting what is so already changes no document', () => {
  const table = skirmish();
  const { state } = table;
  table.set('Ogre', { initiative: 15 });
  table.edit('Pim', { sheet: { hp: 10 } });
  expect(table.state).toBe(state);
});
