import { describe, expect, test } from 'vitest';
import { company } from '../testing';
import { armourOf } from './armour';

describe('to hit', () => {
  test('is d20 and Attack, and need only reach the AC', () => {
    const table = company().battle();
    table.rolling(6).act('Maud', 'strike', 'Toad');
    expect(table.told).toEqual(["Maud's Strike at Toad: MISS"]);
    table.rolling(7, 4).act('Maud', 'strike', 'Toad');
    expect(table.hp('Toad')).toBe(25);
  });

  test("adds the action's accuracy and the target's exposure, less accuracy penalties", () => {
    const table = company().hero('Ada', { actions: [{ id: 'aim', name: 'Aim', accuracy: 4 }] });
    table.figures({ 'statuses.Dazzled.accuracyPenalty': 5 }).battle();
    table.afflict('Toad', 'Exposed');
    table.afflict('Ada', 'Dazzled');
    table.rolling(5).act('Ada', 'aim', 'Toad');
    expect(table.working).toEqual([
      'd20 (5) + 4 = 9 vs AC 10',
      '+7 to hit, +2 Exposed, −5 Dazzled',
    ]);
  });

  test('a natural 1 fumbles, whatever the total', () => {
    const table = company().battle([{ ac: 2 }]);
    table.rolling(1).act('Maud', 'strike', 'Toad');
    expect(table.told).toEqual(["Maud's Strike at Toad: MISS, a fumble"]);
  });

  test('a natural 20 hits any AC, with the dice at their maximum and the bonus as it was', () => {
    const table = company()
      .hero('Ada', { die: '2d6', baseDamageBonus: 3 })
      .battle([{ ac: 40 }]);
    table.rolling(20).act('Ada', 'strike', 'Toad');
    expect(table.hp('Toad')).toBe(30 - 15);
  });

  test('an automatic spell makes no attack roll, and one roll of damage serves every target', () => {
    const storm = {
      id: 'storm',
      name: 'Storm',
      kind: 'spell',
      isAutomatic: true,
      targets: 'enemies',
    };
    const table = company().hero('Ada', { actions: [storm] });
    table
      .battle([{ ac: 40 }, { id: 'eel', name: 'Eel' }])
      .rolling(4)
      .act('Ada', 'storm');
    expect([table.hp('Toad'), table.hp('Eel'), table.hp('Maud')]).toEqual([25, 25, 20]);
  });

  test('players who roll for themselves are asked for the d20 and then the damage', () => {
    const table = company({ heroRolls: 'players' }).battle();
    table.act('Maud', 'strike', 'Toad');
    expect(table.prompts).toEqual(['Maud: Strike at Toad']);
    table.answer(12);
    expect(table.prompts).toEqual(['Maud: Strike damage']);
    table.answer(6);
    expect(table.hp('Toad')).toBe(24);
  });

  test('the rolls that wait on a target are dropped when it dies, and the others stay', () => {
    const table = company({ heroRolls: 'players' }).battle([{}, { id: 'eel', name: 'Eel' }]);
    table.act('Maud', 'strike', 'Toad');
    table.answer(15);
    table.act('Finch', 'strike', 'Toad');
    table.act('Finch', 'strike', 'Eel');
    table.damage('Toad', 30);
    expect(table.prompts).toEqual(['Finch: Strike at Eel']);
  });
});

describe('effective AC', () => {
  const ac = (table, name) => armourOf(table, table.actor(name)).ac;

  test.each([
    [['Defend'], 14],
    [['Vanish'], 16],
    [['Defend', 'Vanish'], 16],
    [['Guard'], 14],
    [['Guard', 'Shield Wall'], 15],
    [['Defend', 'Guard', 'Shield Wall'], 17],
    [['Vanish', 'Guard', 'Sundered'], 16],
  ])('with %j is %i', (statuses, expected) => {
    const table = company().battle();
    for (const status of statuses) table.afflict('Finch', status);
    expect(ac(table, 'Finch')).toBe(expected);
  });

  test("adds the encounter's protection for that side", () => {
    const table = company().battle([{}], { protection: { party: 1, foes: 3 } });
    table.act('Maud', 'defend');
    expect(armourOf(table, table.actor('Maud')).working).toBe(
      'AC 15 (12 + 2 Defend + 1 encounter)',
    );
    expect(ac(table, 'Toad')).toBe(13);
  });

  test("a stance lasts until its user's next turn, not its bearer's", () => {
    const table = company().battle();
    table.act('Maud', 'wall');
    table.next(2);
    expect([ac(table, 'Maud'), ac(table, 'Finch')]).toEqual([15, 15]);
    table.next();
    expect([ac(table, 'Maud'), ac(table, 'Finch')]).toEqual([12, 12]);
  });

  test.each([
    [9, 'MISS'],
    [10, 'BLOCK'],
    [11, 'BLOCK'],
  ])('a d20 of %i at +2, against AC 12 and Defend, reads %s', (face, verdict) => {
    const table = company().battle();
    table.act('Maud', 'defend');
    table.rolling(face).act('Toad', 'bite', 'Maud');
    expect(table.told).toEqual([`Toad's Bite at Maud: ${verdict}`]);
  });

  test('is as it stood when the attack was made, however long the roll waits', () => {
    const table = company({ foeRolls: 'gm' }).battle();
    table.act('Maud', 'defend');
    table.next(2);
    table.act('Toad', 'bite', 'Maud');
    table.next();
    table.answer(10);
    expect(table.told).toEqual(["Toad's Bite at Maud: BLOCK"]);
  });

  test('a fumble is never a block', () => {
    const table = company().battle([{ attack: 11 }]);
    table.act('Maud', 'defend');
    table.rolling(1).act('Toad', 'bite', 'Maud');
    expect(table.told).toEqual(["Toad's Bite at Maud: MISS, a fumble"]);
  });

  test('being Defended lessens only what says so', () => {
    const actions = [
      { id: 'bite', name: 'Bite' },
      { id: 'slam', name: 'Slam', isLessenedByDefend: true, weight: 0 },
    ];
    const table = company().battle([{ actions }]);
    table.act('Maud', 'defend');
    table.rolling(19, 5).act('Toad', 'bite', 'Maud');
    expect(table.hp('Maud')).toBe(15);
    table.rolling(19, 5).act('Toad', 'slam', 'Maud');
    expect(table.hp('Maud')).toBe(13);
    table.rolling(19, 5).act('Toad', 'slam', 'Finch');
    expect(table.hp('Finch')).toBe(15);
  });
});
