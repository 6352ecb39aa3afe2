import { describe, expect, test } from 'vitest';
import { actionSchema } from './action';
import { foeMoves } from './combat/moves';
import { OUR_HOUSE } from './house';
import { foeChances, foeNumbers, raisedChance } from './scaling';
import { company, creature } from './testing';
import { TIER_IDS } from './tiers';

describe("a foe's numbers", () => {
  test('each tier scales HP, AC, Attack and damage, and leaves the die and Initiative', () => {
    const toad = creature({ hp: 25, initiative: 3 });
    const rows = TIER_IDS.map((tier) => foeNumbers(toad, tier));
    expect(rows.map(({ maxHp }) => maxHp)).toEqual([25, 55, 83, 113, 150]);
    expect(rows.map(({ ac }) => ac)).toEqual([10, 15, 21, 23, 25]);
    expect(rows.map(({ attack }) => attack)).toEqual([2, 6, 9, 11, 12]);
    expect(rows.map(({ damageBonus }) => damageBonus)).toEqual([0, 4, 8, 10, 14]);
    for (const row of rows) expect(row).toMatchObject({ die: '1d6', initiative: 3 });
  });

  test("HP round up for the tier, and again for the creature's own multiplier", () => {
    // 7 × 2.2 is 15.4, which is 16, and 16 × 1.1 is 17.6. In one step it would be 17.
    expect(foeNumbers(creature({ hp: 7, hpPercent: 110 }), 'advanced').maxHp).toBe(18);
  });

  test("they owe nothing to the heroes' levels or purchases", () => {
    const veterans = company()
      .hero('Ada', { level: 12, weaponRank: 3 })
      .battle([{}], { tier: 'expert' });
    expect(veterans.actor('Toad')).toMatchObject({ maxHp: 99, ac: 21 });
  });

  test('an override replaces the fields that it lists, before scaling, at the tiers that it names', () => {
    const overrides = [
      { tiers: ['basic'], hp: 10 },
      { tiers: ['expert', 'master'], ac: 5 },
    ];
    const at = (tier) => foeNumbers(creature({ overrides }), tier);
    expect(at('basic')).toMatchObject({ maxHp: 10, ac: 10 });
    expect(at('advanced')).toMatchObject({ maxHp: 66, ac: 15 });
    expect(at('expert')).toMatchObject({ maxHp: 99, ac: 16 });
    expect(at('master+')).toMatchObject({ maxHp: 180, ac: 25 });
  });

  test('an action has its own dice and fraction, and the multiplier stands apart from them', () => {
    const actions = [
      { id: 'bite', name: 'Bite' },
      { id: 'flood', name: 'Flood', dice: '2d8', fractionPercent: 25, timing: { turn: 2 } },
    ];
    const toad = creature({ damageBonus: 1, fractionPercent: 75, outgoingPercent: 120, actions });
    expect(foeMoves(toad, OUR_HOUSE, 'master')).toMatchObject([
      { dice: '1d6', bonus: 1 + 8, outgoingPercent: 120 },
      { dice: '2d8', bonus: 1 + 3, outgoingPercent: 120 },
    ]);
  });

  test('a foe made up at the table has the numbers that the GM typed', () => {
    const table = company().battle([], { tier: 'master' });
    table.add({ name: 'Bailiff', hp: 9, ac: 11 }, null);
    expect(table.actor('Bailiff')).toMatchObject({ maxHp: 9, ac: 11 });
  });
});

describe("a foe's status chance", () => {
  const chances = (status, tier) =>
    foeChances(actionSchema.parse({ id: 'a', name: 'A', status }).status, tier, OUR_HOUSE);

  test('rises by the tier, to 60 for a soft status and 50 for control', () => {
    expect(chances({ name: 'Poison', chance: 30 }, 'expert').chance).toBe(40);
    expect(chances({ name: 'Poison', chance: 55 }, 'expert').chance).toBe(60);
    expect(chances({ name: 'Goat', chance: 30 }, 'expert').chance).toBe(36);
    expect(chances({ name: 'Goat', chance: 48 }, 'expert').chance).toBe(50);
  });

  test('stays if it is zero, above the cap or fixed', () => {
    expect(raisedChance(0, 20, 60)).toBe(0);
    expect(raisedChance(75, 20, 60)).toBe(75);
    expect(chances({ name: 'Poison', chance: 30, isFixed: true }, 'master+').chance).toBe(30);
  });

  test('of a resisted Freeze has its own increase, and never passes the scaled normal chance', () => {
    const frozen = (chance, resistedChance) =>
      chances({ name: 'Frozen', chance, resistedChance }, 'master+');
    expect(frozen(30, 10)).toEqual({ chance: 42, resistedChance: 18 });
    expect(frozen(10, 12)).toEqual({ chance: 22, resistedChance: 20 });
    expect(frozen(10, 40)).toEqual({ chance: 22, resistedChance: 22 });
    expect(frozen(30, 0)).toEqual({ chance: 42, resistedChance: 0 });
  });

  test("is what is rolled against, while a hero's stays as written", () => {
    const status = { name: 'Frozen', chance: 30, resistedChance: 10 };
    const actions = [{ id: 'chill', name: 'Chill', effect: 'none', isAutomatic: true, status }];
    const table = company().hero('Ada', { actions, resistances: ['frost'] });
    table.battle([{ actions }], { tier: 'expert' });

    table.rolling(36).act('Toad', 'chill', 'Maud');
    expect(table.conditions('Maud')).toEqual(['Frozen']);
    expect(table.working).toEqual(['d100 (36) = 36 vs 36%', 'for 1 turn']);
    table.rolling(15).act('Toad', 'chill', 'Ada');
    expect(table.events.at(-1)).not.toHaveProperty('quiet');
    expect(table.working).toEqual(['d100 (15) = 15 vs 14%']);
    table.rolling(31).act('Ada', 'chill', 'Toad');
    expect(table.working).toEqual(['d100 (31) = 31 vs 30%']);
    expect([...table.conditions('Ada'), ...table.conditions('Toad')]).toEqual([]);
  });
});
