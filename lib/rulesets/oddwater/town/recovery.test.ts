import { describe, expect, test } from 'vitest';
import { company } from '../testing';

/** Maud is hurt, spent and poisoned, and Finch has fallen. */
function battered(coin = 100) {
  const table = company().give({ coin });
  table.damage('Maud', 15);
  table.afflict('Maud', 'Poison');
  table.command({ type: 'setResource', heroId: table.id('Maud'), left: 0 });
  table.damage('Finch', 99);
  return table;
}

const health = (table, name) => [table.hp(name), table.resource(name), table.conditions(name)];

describe('recovery', () => {
  test('is free, restores the living and raises nobody', () => {
    const table = battered();
    table.command({ type: 'recover' });
    expect(health(table, 'Maud')).toEqual([20, 2, ['Poison']]);
    expect([table.hp('Finch'), table.gold]).toEqual([0, 100]);
  });

  test('at the Temple cures too, and is not sold to someone who needs none', () => {
    const table = battered();
    const care = { type: 'templeRecovery', heroId: table.id('Maud') };
    table.command(care);
    expect([...health(table, 'Maud'), table.gold]).toEqual([20, 2, [], 90]);
    expect(table.refuses(care)).toBe('Maud needs no care.');
  });

  test('resurrection is priced by level, and only for the fallen', () => {
    const table = battered();
    table.command({ type: 'resurrect', heroId: table.id('Finch') });
    expect([table.hp('Finch'), table.actor('Finch').hero.fallen, table.gold]).toEqual([
      20,
      false,
      75,
    ]);
    expect(table.refuses({ type: 'resurrect', heroId: table.id('Maud') })).toBe('Maud is alive.');
  });

  test('a Company with nobody alive and too little gold has one hero raised for nothing', () => {
    const table = battered(3);
    table.damage('Maud', 99);
    table.command({ type: 'resurrect', heroId: table.id('Finch') });
    expect([table.hp('Finch'), table.gold]).toEqual([20, 3]);
    expect(table.refuses({ type: 'resurrect', heroId: table.id('Maud') })).toMatch(/costs 25 gold/);
  });
});

describe('Rested', () => {
  test('comes from paid lodging, waits for the next adventure, and never stacks', () => {
    const table = battered();
    expect(table.refuses({ type: 'startRested' })).toMatch(/paid lodging/);
    table.command({ type: 'lodge' });
    expect(table.company).toMatchObject({ isLodged: true, isRested: false });
    expect(table.refuses({ type: 'lodge' })).toMatch(/never stacks/);
    expect([table.gold, table.hp('Maud')]).toEqual([80, 20]);

    table.command({ type: 'startRested' });
    expect(table.company).toMatchObject({ isLodged: false, isRested: true });
    table.command({ type: 'lodge' });
    expect(table.refuses({ type: 'startRested' })).toMatch(/never stacks/);
  });

  test('lasts through every reward until it is ended', () => {
    const table = battered();
    table.command({ type: 'startRested', overrule: true });
    for (const id of ['one', 'two', 'three']) {
      if (id === 'three') table.command({ type: 'endRested' });
      table
        .prepare({ kind: 'reward', id, name: id, xp: 100 })
        .do({ type: 'reward.grant', rewardId: id });
    }
    expect(table.xp('Maud')).toBe(110 + 110 + 100);
  });

  test('is neither given nor spent by free recovery', () => {
    const table = battered();
    table.command({ type: 'recover' });
    expect(table.company).toMatchObject({ isLodged: false, isRested: false });
    table.command({ type: 'startRested', overrule: true });
    table.command({ type: 'lodge' });
    table.command({ type: 'recover' });
    expect(table.company).toMatchObject({ isLodged: true, isRested: true });
  });
});

describe('side attractions', () => {
  test('Moonbones and the Arena keep accounts of their own, which never become XP', () => {
    const table = company().give({ coin: 10 });
    table.command({ type: 'keepBooks', account: 'Moonbones', amount: 30, gold: -4 });
    table.command({ type: 'keepBooks', account: 'Arena', amount: 7 });
    const books = ['Moonbones', 'Arena'].map((account) => table.balance('purse', account));
    expect([...books, table.gold, table.xp('Maud')]).toEqual([30, 7, 6, 0]);
    expect(table.refuses({ type: 'keepBooks', account: 'Arena', amount: -8 })).toMatch(
      /has 7 Arena/,
    );
  });

  test("the Wishing Well's XP joins the balance as typed, whatever the tier and Rested", () => {
    const table = company().give({ coin: 10 });
    table.command({ type: 'setTier', tier: 'master' });
    table.command({ type: 'startRested', overrule: true });
    table.command({ type: 'wish', heroIds: table.ids('Finch'), gold: 5, xp: 13 });
    expect([table.xp('Finch'), table.xp('Maud'), table.gold]).toEqual([13, 0, 5]);
  });
});
