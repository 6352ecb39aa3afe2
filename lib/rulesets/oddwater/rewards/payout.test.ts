import { describe, expect, test } from 'vitest';
import { company } from '../testing';
import { rewardChain } from './chain';

describe('the chain', () => {
  const scaling = {
    tier: 'advanced',
    benefits: { gold: 10, xp: 0 },
    encounter: { gold: 0, xp: -20 },
    isRested: true,
  };
  const daring = { riskPercent: 25, isNatural20: true };

  test('rounds up at each step, in order, with each benefit and adjustment on its own channel', () => {
    expect(rewardChain('gold', 11, scaling, daring).working).toBe(
      'Gold: 11 → 20 (Advanced 180%) → 22 (Company +10%) → 28 (risk +25%) → 31 (natural 20 +10%)',
    );
    expect(rewardChain('xp', 11, scaling, daring)).toEqual({
      amount: 25,
      working:
        'XP: 11 → 20 (Advanced 180%) → 16 (encounter −20%) → 20 (risk +25%) → 22 (natural 20 +10%) → 25 (Rested +10%)',
    });
  });

  test('leaves zero at zero', () => {
    expect(rewardChain('xp', 0, scaling, daring).amount).toBe(0);
  });

  test('does not round up a sum that is exact', () => {
    const plain = { ...scaling, tier: 'basic', encounter: { gold: 0, xp: 0 } };
    // In floating point, 50 × 1.1 is a shade over 55.
    expect(rewardChain('xp', 50, plain)).toEqual({
      amount: 55,
      working: 'XP: 50 (Basic) → 55 (Rested +10%)',
    });
  });
});

describe("a fight's spoils", () => {
  const eel = { id: 'eel', name: 'Eel', xp: 30, gold: 20 };

  function finish(table) {
    const fightId = table.fight.id;
    table.do({ type: 'fight.end' });
    return { type: 'fight.pay', fightId };
  }

  test('gold goes to the Company, and the whole XP to each living, active hero', () => {
    const table = company()
      .hero('Ada')
      .hero('Bea')
      .hero('Cal')
      .battle([{}, eel], { tier: 'advanced' });
    for (const name of ['Toad', 'Eel', 'Bea']) table.damage(name, 999);
    table.do(finish(table));
    expect(table.gold).toBe(45);
    expect(['Maud', 'Finch', 'Ada', 'Bea', 'Cal'].map((name) => table.xp(name))).toEqual([
      72, 72, 72, 0, 0,
    ]);
  });

  test('who was living is judged as the fight ended, however much later it is paid', () => {
    const table = company().battle();
    table.damage('Toad', 99);
    table.damage('Finch', 99);
    const pay = finish(table);
    table.edit('Finch', { fallen: false });
    table.edit('Maud', { inReserve: true });
    table.do(pay);
    expect([table.xp('Maud'), table.xp('Finch')]).toEqual([10, 0]);
  });

  test('a hero who has gone home for the night gets none', () => {
    const table = company().battle();
    table.edit('Finch', { absent: true });
    table.damage('Toad', 99);
    table.do(finish(table));
    expect([table.xp('Maud'), table.xp('Finch')]).toEqual([10, 0]);
  });

  test('no bounty is owed to a Company that has fallen, or that met no foe', () => {
    const lost = company().battle([{}], { bounty: { gold: 100 } });
    for (const name of ['Maud', 'Finch']) lost.damage(name, 99);
    lost.set('Toad', { standing: 'fled' });
    const empty = company().battle([], { bounty: { gold: 100 } });
    for (const table of [lost, empty])
      expect(table.refusal(finish(table))).toMatch(/^No XP is owed/);
  });

  test('a defeat pays nothing, and leaves the planned fight to be won', () => {
    const table = company().battle([{}, eel]);
    for (const name of ['Toad', 'Maud', 'Finch']) table.damage(name, 99);
    expect(table.refusal(finish(table))).toMatch(/^No XP is owed/);
    expect(table.state.progress.fightsFinished).toEqual([]);
  });

  test('a foe that fled pays nothing', () => {
    const table = company().battle([{}, eel]);
    table.damage('Toad', 99);
    table.set('Eel', { standing: 'fled' });
    table.do(finish(table));
    expect([table.gold, table.xp('Maud')]).toEqual([5, 10]);
  });

  test('the bounty is scaled with the rest, and pays once', () => {
    const bounty = { gold: 15, items: [{ name: 'Rope', count: 1 }] };
    const table = company().battle([{}], { bounty, adjustments: { gold: 50 } });
    table.damage('Toad', 99);
    const pay = finish(table);
    table.do(pay);
    expect([table.gold, table.xp('Maud'), table.stock('Rope')]).toEqual([30, 10, 1]);
    expect(table.refusal({ ...pay, bounty: true })).toMatch(/has been paid/);
  });

  test('the bounty is not paid in mid-fight, nor with a foe left standing', () => {
    const table = company().battle([{}, eel], { bounty: { gold: 100 } });
    table.damage('Toad', 99);
    table.do({ type: 'fight.pay', fightId: table.fight.id, bounty: true });
    expect(table.refusal(finish(table))).toMatch(/has been paid/);
    expect(table.gold).toBe(5);
  });
});

describe('other rewards', () => {
  function restedAtExpert() {
    const table = company().give({ coin: 250 });
    table.command({ type: 'buyBenefit', benefitId: 'field-journal' });
    table.command({ type: 'setTier', tier: 'expert' });
    table.command({ type: 'startRested', overrule: true });
    return table;
  }

  test("a line of prep is paid at the Company's tier, whole to each, with its items as they stand", () => {
    const items = [{ name: 'Torch', count: 2 }];
    const table = restedAtExpert().prepare({
      kind: 'reward',
      id: 'fee',
      name: 'Fee',
      xp: 10,
      xpMode: 'split',
      coin: 10,
      items,
    });
    table.do({ type: 'reward.grant', rewardId: 'fee' });
    expect([table.gold, table.xp('Maud'), table.xp('Finch'), table.stock('Torch')]).toEqual([
      28, 35, 35, 2,
    ]);
  });

  test('the fallen and reserves get none of it', () => {
    const table = company().hero('Ada').prepare({ kind: 'reward', id: 'fee', name: 'Fee', xp: 10 });
    table.damage('Finch', 99);
    table.edit('Ada', { inReserve: true });
    table.do({ type: 'reward.grant', rewardId: 'fee' });
    expect(['Maud', 'Finch', 'Ada'].map((name) => table.xp(name))).toEqual([10, 0, 0]);
  });

  test('what is typed into the ledger is paid as typed', () => {
    const table = restedAtExpert().give({ xp: 10, coin: 10 });
    expect([table.gold, table.xp('Maud')]).toEqual([10, 10]);
  });

  test('no hero holds gold or items', () => {
    const table = company().give({ coin: 10 });
    const refusal = 'Coin and items belong to the Company, not to one hero.';
    expect(table.refusal({ type: 'ledger.split', coin: 10 })).toBe(refusal);
    expect(
      table.refusal({ type: 'ledger.give', from: 'purse', to: table.id('Maud'), coin: 1 }),
    ).toBe(refusal);
  });
});
