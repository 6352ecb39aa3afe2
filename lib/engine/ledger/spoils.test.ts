import { expect, test } from 'vitest';
import { skirmish } from '../testing';

const NOTHING_OWED = 'No XP is owed: every foe overcome has been paid for.';

function fightToPay() {
  const table = skirmish();
  return { table, pay: { type: 'fight.pay', fightId: table.fight.id } };
}

test('those who surrendered pay, and the GM decides about those who fled', () => {
  const { table, pay } = fightToPay();
  const foeIds = table.ids('Ogre');
  table.set('Rat', { standing: 'surrendered' });
  table.set('Ogre', { standing: 'fled' });
  table.do({ type: 'fight.end' });
  table.do(pay);
  expect(table.balance('Pim', 'xp')).toBe(5);
  table.do({ ...pay, foeIds });
  expect(table.balance('Pim', 'xp')).toBe(55);
  expect(table.refusal({ ...pay, foeIds })).toBe(NOTHING_OWED);
});

test('a revived foe is the same foe, and pays once', () => {
  const { table, pay } = fightToPay();
  table.damage('Ogre', 20);
  table.do(pay);
  table.heal('Ogre', 1);
  table.damage('Ogre', 1);
  table.do({ type: 'fight.end' });
  expect([table.refusal(pay), table.balance('Pim', 'xp')]).toEqual([NOTHING_OWED, 50]);
});

test('a foe that is back on its feet pays nothing', () => {
  const { table, pay } = fightToPay();
  table.damage('Ogre', 20);
  table.heal('Ogre', 1);
  expect(table.refusal(pay)).toBe(NOTHING_OWED);
});

test('only those who took part share', () => {
  const { table, pay } = fightToPay();
  table.damage('Ogre', 20);
  table.do({ type: 'fight.end' });
  table.do({ type: 'hero.add', name: 'Yevane', sheet: { hp: 5 } });
  table.edit('Isolde', { absent: true });
  table.do(pay);
  expect(['Pim', 'Isolde', 'Yevane'].map((name) => table.balance(name, 'xp'))).toEqual([50, 50, 0]);
});
