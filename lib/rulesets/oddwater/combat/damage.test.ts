import { expect, test } from 'vitest';
import { afterElement } from '../elements';
import { company } from '../testing';

test.each([
  [5, true, false, 8],
  [4, true, false, 6],
  [5, false, true, 2],
  [1, false, true, 1],
  [5, true, true, 5],
  [5, false, false, 5],
  [0, true, false, 0],
  [0, false, true, 0],
  [-3, false, false, 0],
])('%i damage, weak %s and resistant %s, is %i', (amount, weak, resistant, taken) => {
  expect(afterElement(amount, weak, resistant)).toBe(taken);
});

const brand = { id: 'brand', name: 'Brand', element: 'fire' };

test('the order is dice and bonus, the multiplier rounded up, the element, then physical', () => {
  const table = company().hero('Ada', { actions: [brand] });
  table.battle([{ weaknesses: ['fire'], resistsPhysical: true }]).afflict('Ada', 'Rage');
  table.rolling(15, 4).act('Ada', 'brand', 'Toad');
  expect(table.working.slice(-5)).toEqual([
    '1d6 (4) + 1 = 5',
    '5 × 150% Rage → 8',
    '8 → 12, weak to fire',
    '12 → 6, resists physical',
    '30 → 24 HP',
  ]);
});

test('resisting the element and the physical are two steps, and a spell is not physical', () => {
  const actions = [brand, { ...brand, id: 'flame', kind: 'spell' }];
  const table = company().hero('Ada', { actions, baseDamageBonus: 5 });
  table.battle([{ resistances: ['fire'], resistsPhysical: true }]);
  table.rolling(15, 6).act('Ada', 'brand', 'Toad');
  expect(table.hp('Toad')).toBe(30 - 2);
  table.rolling(15, 6).act('Ada', 'flame', 'Toad');
  expect(table.hp('Toad')).toBe(28 - 5);
});

test('damage is never negative, and zero stays zero even against a weakness', () => {
  const table = company().hero('Ada', { actions: [brand], baseDamageBonus: -4 });
  table.battle([{ weaknesses: ['fire'], resistsPhysical: true }]).damage('Toad', 10);
  table.rolling(15, 1).act('Ada', 'brand', 'Toad');
  expect(table.hp('Toad')).toBe(20);
});

test('typed damage meets the defence of its type, and none if it has no type', () => {
  const table = company().battle([{ immunities: ['frost'], resistsPhysical: true }]);
  const after = (amount) => (table.damage('Toad', amount), table.hp('Toad'));
  expect([after('9 frost'), after('9 physical'), after('9')]).toEqual([30, 26, 17]);
});

test('the HP lost stop at the HP left, and a hero with none has fallen', () => {
  const table = company().battle();
  table.afflict('Finch', 'Poison');
  table.damage('Finch', 50);
  expect(table.told).toEqual(['Finch takes 50 damage', 'Finch has fallen']);
  expect(table.working).toContain('20 → 0 HP');
  expect(table.actor('Finch').vitals).toMatchObject({ hp: 0, conditions: [] });
  table.set('Maud', { hp: 0 });
  expect(table.actor('Maud').hero.fallen).toBe(true);
});

test('damage that is typed in says whose blow it was', () => {
  const table = company({ heroRolls: 'players' }).battle();
  table.act('Maud', 'strike', 'Toad');
  table.answer(15);
  table.answer(5);
  expect(table.told).toEqual(["Toad takes 5 damage from Maud's Strike"]);
});

test('a fallen hero takes no damage, and the players hear of no hit', () => {
  const table = company().battle();
  table.damage('Finch', 50);
  const { publicEvent } = table.fight;
  table.damage('Finch', 5);
  expect(table.told).toEqual(['Finch has fallen already']);
  expect(table.fight.publicEvent).toEqual(publicEvent);
});
