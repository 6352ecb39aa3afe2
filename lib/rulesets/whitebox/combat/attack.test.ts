import { describe, expect, test } from 'vitest';
import { party, WhiteboxTable } from '../testing';

describe('an attack', () => {
  test('must reach ascending AC, and shows both scales', () => {
    const table = new WhiteboxTable().hero('Brann', { attackBonus: 2, damageBonus: 1 });
    table.battle([{ ac: 14, hp: 9 }]);
    table.rolling(11).attack('Brann');
    expect(table.told).toEqual(['Brann misses Orc']);
    expect(table.working[1]).toMatch(/= 13 vs AC 14 \[5\]$/);
    table.rolling(12, 2).attack('Brann');
    expect(table.hp('Orc')).toBe(6);
  });

  test('keeps its maker up until the last of their real dice is typed', () => {
    const table = party({ heroRolls: 'players' }).battle([{ hp: 9 }]);
    const isDone = () => table.rules.hasActed(table, table.actor('Brann'));
    table.attack('Brann');
    expect(isDone()).toBe(false);
    table.rolling(15).answer('roll');
    expect(isDone()).toBe(false);
    table.rolling(2).answer('roll');
    expect([isDone(), table.hp('Orc')]).toEqual([true, 7]);
  });

  test('meets an AC set by hand, which is told on both scales, once', () => {
    const table = party().battle();
    table.set('Orc', { ac: 17 });
    expect(table.told.at(-1)).toBe('Orc now has AC 17 [2]');
    table.rolling(16).attack('Brann');
    expect(table.told).toEqual(['Brann misses Orc']);
  });

  test.each([
    [false, 7],
    [true, 4],
  ])('with criticals %s, a 20 for 3 leaves %i of 10 HP', (criticals, hp) => {
    const table = party({ rules: { criticals } }).battle();
    table.rolling(20, 3).attack('Orc', 'Ila');
    expect(table.hp('Ila')).toBe(hp);
  });

  test('falls on the most hurt of a mob, and cleaves on only where that is allowed', () => {
    for (const cleaving of [false, true]) {
      const table = party({ rules: { cleaving } }).battle([{ count: 3, hp: 3 }]);
      table.damage('Orc C', 2);
      table.damage('Orc B', 1);
      table.rolling(15, 1, 15, 1).attack('Brann');
      expect(['A', 'B', 'C'].map((mark) => table.hp(`Orc ${mark}`))).toEqual([
        3,
        cleaving ? 1 : 2,
        0,
      ]);
    }
  });

  test('of several blows goes on to someone else after a kill', () => {
    const attacks = [{ name: 'Claw', count: 2, damage: '2d6', onHit: 'paralysis' }];
    const table = party().battle([{ attacks }]);
    table.rolling(15, 6, 6, 15, 1, 2).attack('Orc', 'Ila');
    expect(table.told).toContain('Orc hits Ila: paralysis');
    expect([table.actor('Ila').hero.fallen, table.hp('Brann')]).toEqual([true, 7]);
    table.set('Ila', { hp: 1 });
    expect(table.actor('Ila').hero.fallen).toBe(false);
  });

  test('waits for a player’s dice, and is not wasted on one of a mob who died meanwhile', () => {
    const table = party({ heroRolls: 'players' }).battle([{ count: 2 }]);
    table.attack('Brann', 'Orc A');
    table.damage('Orc A', 9);
    table.answer(10);
    expect(table.prompts).toEqual(['Brann: damage to Orc B']);
    table.answer({ total: 3 });
    expect(table.hp('Orc B')).toBe(1);
    table.attack('Ila');
    table.do({ type: 'fight.end' });
    expect(table.prompts).toEqual([]);
  });

  test('spares a hidden foe that nobody named', () => {
    const table = party().battle([{ id: 'spy', name: 'Spy', visibility: 'hidden' }, {}]);
    table.rolling(1).attack('Brann');
    expect(table.told).toEqual(['Brann misses Orc']);
  });
});

describe('a save', () => {
  test('is a d20 that reaches the save number', () => {
    const table = party().battle([{ hitDice: '4' }]);
    table.rolling(15, 14).command({ type: 'combat.save', actorIds: table.ids('Orc', 'Ila') });
    expect(table.told).toEqual(['Orc saves', 'Ila fails the save']);
  });

  test.each([
    [15, 12, 10],
    [15, 11, 7],
    [17, 13, 7],
    [13, 10, 10],
  ])('of 12 against a trap of DC %i, with a %i, leaves %i HP', (dc, total, hp) => {
    const table = new WhiteboxTable().hero('Ila', { save: 12 });
    table.prepare({
      kind: 'check',
      id: 'pit',
      name: 'Pit',
      save: { using: 'Save', dc },
      damage: '3',
    });
    const rollers = [{ id: table.id('Ila'), total }];
    table.do({ type: 'check.run', checkId: 'pit', step: 'save', rollers });
    expect(table.hp('Ila')).toBe(hp);
  });
});
