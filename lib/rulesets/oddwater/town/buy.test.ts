import { describe, expect, test } from 'vitest';
import { company } from '../testing';

const about = (table, type, name, rest = {}) => ({ type, heroId: table.id(name), ...rest });
const sheetOf = (table, name) => table.actor(name).stats;

describe('a level', () => {
  test('is never given by XP', () => {
    expect(sheetOf(company().give({ xp: 100_000 }), 'Maud').level).toBe(1);
  });

  test("costs 60 × the current level of that hero's XP, and adds 3 current HP", () => {
    const table = company().give({ xp: 200 });
    table.damage('Maud', 10);
    table.command(about(table, 'buyLevel', 'Maud'));
    table.command(about(table, 'buyLevel', 'Maud'));
    expect(sheetOf(table, 'Maud').level).toBe(3);
    expect([table.xp('Maud'), table.xp('Finch'), table.hp('Maud')]).toEqual([20, 200, 16]);
    expect(table.lastReceipt.working).toEqual(['60 × level 2 = 120 XP']);
  });

  test('gives a fallen hero no HP', () => {
    const table = company().give({ xp: 60 });
    table.damage('Maud', 99);
    table.command(about(table, 'buyLevel', 'Maud'));
    expect(table.actor('Maud')).toMatchObject({
      maxHp: 23,
      vitals: { hp: 0 },
      hero: { fallen: true },
    });
  });

  test('is refused, with nothing spent, when it cannot be afforded or is past 12', () => {
    const table = company().hero('Ada', { level: 12 }).give({ xp: 59 });
    const { state } = table;
    expect(table.refuses(about(table, 'buyLevel', 'Maud'))).toBe(
      'Level 2 for Maud costs 60 XP, and Maud has 59.',
    );
    expect(table.refuses(about(table, 'buyLevel', 'Ada'))).toBe('Ada is at level 12, the highest.');
    expect(table.state).toBe(state);
  });
});

describe('the Guild and the shop', () => {
  test("training takes the hero's XP, dearer at each step, up to its cap", () => {
    const table = company().give({ xp: 1000 });
    const train = about(table, 'improve', 'Maud', { what: 'resourceTraining' });
    for (let step = 0; step < 3; step++) table.command(train);
    expect([table.xp('Maud'), table.resource('Maud')]).toEqual([1000 - 40 - 80 - 120, 5]);
    expect(table.refuses(train)).toBe('Resource training stops at 3, and Maud has that.');
  });

  test("a rank takes the Company's gold, at the GM's price if there is one", () => {
    const table = company().figures({ 'prices.armourRank': 7 }).give({ coin: 20 });
    const buy = about(table, 'improve', 'Maud', { what: 'armourRank' });
    table.command(buy);
    expect([table.gold, table.actor('Maud').ac]).toEqual([13, 13]);
    expect(table.refuses(buy)).toBe(
      'Armour rank 2 for Maud costs 14 gold, and the Company has 13.',
    );
  });

  test('supplies go to the Company, up to their stack', () => {
    const table = company().give({ coin: 100 });
    table.command({ type: 'buySupply', supplyId: 'rope', count: 2 });
    expect([table.gold, table.stock('Rope')]).toEqual([90, 2]);
    expect(table.refuses({ type: 'buySupply', supplyId: 'rope', count: 2 })).toBe(
      'The Company can carry 3 × Rope, and has 2.',
    );
    expect(table.refuses({ type: 'buySupply', supplyId: 'constructor' })).toMatch(/no such thing/);
  });

  test('a spell needs a caster of its level, and is learned once', () => {
    const table = company().hero('Ada', { baseMana: 2 }).give({ coin: 500 });
    expect(table.refuses({ type: 'learnSpell', spellId: 'rime-bolt' })).toMatch(/of level 2/);
    table.command({ type: 'learnSpell', spellId: 'ember-lash' });
    expect(table.refuses({ type: 'learnSpell', spellId: 'ember-lash' })).toMatch(/already/);
    expect(table.gold).toBe(460);
  });

  test('Town is shut in mid-battle, and open when the battle is paused', () => {
    const table = company().give({ coin: 100 }).battle();
    expect(table.refuses({ type: 'lodge' })).toBe(
      'A battle is under way: Battle. End or pause it first.',
    );
    expect(table.refuses({ type: 'recover' })).toMatch(/End or pause/);
    table.do({ type: 'fight.pause' });
    expect(table.refuses({ type: 'lodge' })).toBeNull();
  });
});

describe('legacy gear', () => {
  const coat = [{ name: 'Otterskin Coat', count: 1 }];
  const wear = (table, name) =>
    about(table, 'equip', name, { slot: 'armour', gearId: 'otterskin-coat' });

  test('counts only while it is equipped, on one hero at a time', () => {
    const table = company();
    expect(table.refuses(wear(table, 'Maud'))).toBe('The Company has no Otterskin Coat.');
    expect(table.give({ items: coat }).actor('Maud').ac).toBe(12);
    table.command(wear(table, 'Maud'));
    expect(table.actor('Maud').ac).toBe(13);
    expect(table.refuses(wear(table, 'Finch'))).toBe('Otterskin Coat is borne by Maud.');
  });

  test('takes a new house value by the next battle, and keeps it through that one', () => {
    const table = company().give({ items: coat });
    table.command(wear(table, 'Maud'));
    expect(table.figures({ 'gear.otterskin-coat.bonus': 4 }).battle().actor('Maud').ac).toBe(16);
    table.do({ type: 'fight.pause' });
    expect(table.figures({}).give({ coin: 1 }).actor('Maud').ac).toBe(16);
  });

  test('keeps a bonus that the GM sets by hand', () => {
    const table = company().give({ items: coat });
    table.command(wear(table, 'Maud'));
    const sheet = sheetOf(table, 'Maud');
    table.edit('Maud', { sheet: { ...sheet, armour: { ...sheet.armour, bonus: 3 } } });
    expect(table.give({ coin: 1 }).actor('Maud').ac).toBe(15);
  });

  test('comes off when the Company parts with it', () => {
    const table = company().give({ items: coat });
    table.command(wear(table, 'Maud'));
    table.do({ type: 'ledger.sell', holder: 'purse', item: 'Otterskin Coat', count: 1, price: 9 });
    expect(table.actor('Maud').ac).toBe(12);
  });
});
