import { describe, expect, test } from 'vitest';
import { heroNumbers, heroSheetSchema } from './hero';
import { company, SHEET } from './testing';

const numbers = (fields, buff = 0) =>
  heroNumbers(heroSheetSchema.parse({ ...SHEET, ...fields }), buff);

describe("a hero's numbers", () => {
  test('HP grow by 3 for each level and each step of health training', () => {
    expect(numbers({ level: 4, healthTraining: 2 }).maxHp).toBe(20 + 9 + 6);
  });

  test("Attack grows by 1 for each level and step of training, and with the adventure's buffs", () => {
    expect(numbers({ level: 4, attackTraining: 2 }, 1).attack).toBe(3 + 3 + 2 + 1);
  });

  test('AC and damage add legacy gear and rank, and never the level', () => {
    const gear = { weapon: { name: 'Blade', bonus: 2 }, armour: { name: 'Mail', bonus: 1 } };
    expect(numbers({ ...gear, level: 9, weaponRank: 3, armourRank: 2 })).toMatchObject({
      ac: 12 + 1 + 2,
      damageBonus: 1 + 2 + 3,
    });
  });

  test('legacy gear counts only on a hero whom it suits', () => {
    const armour = { name: 'Mail', bonus: 2, suits: ['Knight'] };
    expect(numbers({ armour, calling: 'knight' }).ac).toBe(14);
    expect(numbers({ armour, calling: 'Mage' }).ac).toBe(12);
  });

  test.each([
    [{}, 'stamina', 2],
    [{ baseStamina: 4, resourceTraining: 1 }, 'stamina', 5],
    [{ baseMana: 1 }, 'mana', 2],
    [{ baseMana: 5, baseStamina: 9, resourceTraining: 2 }, 'mana', 7],
  ])('a sheet with %j has %s, %i of it', (fields, resource, maxResource) => {
    expect(numbers(fields)).toMatchObject({ resource, maxResource });
  });
});

describe('in a fight', () => {
  const actions = [
    { id: 'strike', name: 'Strike' },
    { id: 'spark', name: 'Spark', kind: 'spell' },
  ];

  test('Initiative and the damage die never grow', () => {
    const table = company().hero('Ada', { level: 12, initiative: 4, attackTraining: 3 }).battle();
    expect(table.actor('Ada').combatant.initiative).toBe(4);
    table.rolling(10, 6).act('Ada', 'strike', 'Toad');
    expect(table.working).toContain('1d6 (6) + 1 = 7');
  });

  test('weapon rank does nothing for a spell', () => {
    const table = company().hero('Ada', { weaponRank: 3, actions }).battle();
    table.rolling(10, 2).act('Ada', 'strike', 'Toad');
    expect(table.hp('Toad')).toBe(30 - 6);
    table.rolling(10, 2).act('Ada', 'spark', 'Toad');
    expect(table.hp('Toad')).toBe(24 - 3);
  });

  test("the adventure's buff is added to every attack", () => {
    const table = company();
    table.command({ type: 'setAttackBuff', attackBuff: 2 });
    table.battle().rolling(5, 1).act('Maud', 'strike', 'Toad');
    expect(table.working[0]).toBe('d20 (5) + 5 = 10 vs AC 10');
  });
});
