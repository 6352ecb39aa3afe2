import { describe, expect, it } from 'vitest';
import { PURSE } from '@/lib/engine/state/party';
import { TRADES } from '../party/trades';
import { party } from '../testing';
import { armourCarried } from './armour';
import { burdensOf, burdenWorking, movementAt, paceWords, spread } from './burden';
import { findGear, ourGear } from './catalogue';
import { GEAR } from './gear';
import { TAG_TEXTS } from './tags';
import { weaponsOf } from './weapons';
import { unweighedItems } from './weight';

function grant(table, name, coin, items = {}) {
  const holder = table.id(name);
  const prize = { coin, items: Object.entries(items).map(([name, count]) => ({ name, count })) };
  table.do({
    type: 'ledger.gain',
    name: 'Kit',
    reason: 'opening',
    prize,
    coinTo: holder,
    itemsTo: holder,
  });
  return table;
}

const weights = (table, coinsPerWeight = 100) =>
  burdensOf(table, coinsPerWeight).map(({ total }) => total / 100);
const pace = (table) => paceWords(burdensOf(table, 100));

describe('what is carried', () => {
  it('gives the AC of the best suit and one shield', () => {
    const kit = { 'Leather armour': 1, 'chain mail': 1, Shield: 2, Helmet: 1 };
    const table = grant(party(), 'Brann', 0, kit);
    const armour = (name) => armourCarried(table, table.actor(name).hero);
    expect(armour('Brann')).toEqual({ ac: 15, pieces: ['Chain mail', 'Shield'] });
    expect(armour('Ila')).toEqual({ ac: 10, pieces: [] });
    table.command({
      type: 'party.stow',
      holder: table.id('Brann'),
      item: 'Shield',
      isAtHome: true,
    });
    expect(armour('Brann').ac).toBe(14);
  });

  it('names what has no Weight, unless it is at home', () => {
    const table = grant(party(), 'Brann', 100, { Statue: 1, Shield: 1 });
    const holder = table.id('Brann');
    expect(unweighedItems(table, [PURSE, holder])).toMatchObject([{ holder, item: 'Statue' }]);
    table.command({ type: 'party.stow', holder, item: 'Statue', isAtHome: true });
    expect(unweighedItems(table, [holder])).toEqual([]);
  });
});

describe('the gear list', () => {
  it('has no name twice, explains every tag, and holds what hirelings bring', () => {
    expect(new Set(GEAR.map(({ name }) => name.toLowerCase())).size).toBe(GEAR.length);
    expect(GEAR.flatMap(({ tags }) => tags).filter((tag) => !TAG_TEXTS[tag])).toEqual([]);
    const needed = Object.values(TRADES).flatMap(({ brings }) => brings);
    expect(
      [...needed, 'Torch', 'Lantern', 'Oil', 'Iron spike'].filter((name) => !ourGear(name)),
    ).toEqual([]);
  });

  it('takes the GM’s figures in place of ours, until they are removed', () => {
    const table = party();
    table.command({ type: 'party.defineGear', gear: { name: 'rope', weight: 0.07 } });
    expect(findGear(table, 'Rope').weight).toBe(0.07);
    table.command({ type: 'party.forgetGear', item: 'Rope' });
    expect(findGear(table, 'Rope').weight).toBe(1);
    expect(table.refuses({ type: 'party.defineGear', gear: { name: 'Kite', weight: -1 } })).toMatch(
      /^Weight is/,
    );
  });
});

describe('buying', () => {
  it('is one receipt, of coin out and items in', () => {
    const table = grant(party(), PURSE, 100);
    table.command({
      type: 'party.buy',
      item: 'torch',
      count: 6,
      holder: table.id('Ila'),
      payer: PURSE,
    });
    expect(table.receipts.at(-1).body).toMatchObject({
      name: 'Buying 6 × Torch for Ila',
      lines: [
        { holder: PURSE, kind: 'coin', amount: -60 },
        { holderName: 'Ila', item: 'Torch', amount: 6 },
      ],
    });
  });

  it('is refused when short, unlisted or unpriced', () => {
    const table = grant(party(), 'Brann', 950);
    table.command({ type: 'party.defineGear', gear: { name: 'Idol' } });
    const buy = (item) => table.refuses({ type: 'party.buy', item, holder: table.id('Brann') });
    expect(buy('Sword')).toBe('That takes 10 gp, and Brann has 9 gp 5 sp.');
    expect(buy('Cannon')).toBe('Cannon is not in the gear list.');
    expect(buy('Idol')).toBe('Idol has no price. Give it one first.');
  });
});

it('arms a hero with what they carry, and with something if that is nothing', () => {
  const table = grant(party(), 'Brann', 0, { dagger: 1, Rope: 1, Mace: 1, Sling: 1 });
  table.command({ type: 'party.stow', holder: table.id('Brann'), item: 'Sling', isAtHome: true });
  expect(weaponsOf(table, table.actor('Brann').hero)).toMatchObject([
    { name: 'Mace', damage: '1d6', tags: ['close', 'forceful'] },
    { name: 'Dagger', damage: '1d6-1' },
  ]);
  expect(weaponsOf(table, table.actor('Ila').hero)).toMatchObject([
    { name: 'Attack', damage: '1d6' },
  ]);
});

describe('burden', () => {
  it('sets movement by Weight against load', () => {
    const moves = [800, 801, 1200, 1201, 1600, 1601, 9000].map(
      (weight) => movementAt(weight, 800).move,
    );
    expect(moves).toEqual([12, 9, 9, 6, 6, 3, 3]);
    expect([2400, 2401].map((weight) => movementAt(weight, 800).isOverloaded)).toEqual([
      false,
      true,
    ]);
  });

  it('counts a sum as the fewest coins that make it', () => {
    const table = grant(party(), 'Brann', 25_055, { 'Iron spike': 12 });
    expect(burdenWorking(burdensOf(table, 100)[0])).toBe('1.2 gear + 2.6 coin');
    expect(weights(table, 10)).toEqual([27.2, 0]);
  });

  it('spreads the purse to those with room, who are here', () => {
    const table = grant(party(), 'Brann', 0, { 'Plate mail': 1, 'Chain mail': 1 });
    grant(table, PURSE, 80_000);
    expect([weights(table), pace(table)]).toEqual([[8, 8], 'Move 12']);
    grant(table, PURSE, 60_000);
    expect([weights(table), pace(table)]).toEqual([[11, 11], 'Move 9 · everyone is laden']);
    table.edit('Ila', { absent: true });
    expect(pace(table)).toBe('Move 3 · Brann is slowest');
    grant(table, PURSE, 60_000);
    expect(pace(table)).toBe('Move 3 · Brann is overloaded');
  });

  it('loses none of the purse in the spreading', () => {
    const bearers = [
      { load: 700, total: 33 },
      { load: 300, total: 1000 },
      { load: 1400, total: 1399 },
    ];
    for (let weight = 0; weight < 9000; weight += 37) {
      expect(spread(weight, bearers).reduce((sum, part) => sum + part)).toBe(weight);
    }
  });

  it('weighs an unlisted item once the GM has', () => {
    const table = grant(party(), 'Ila', 0, { 'Jade statue': 1 });
    expect(weights(table)).toEqual([0, 0]);
    table.command({ type: 'party.defineGear', gear: { name: 'Jade statue', weight: 13 } });
    expect(pace(table)).toBe('Move 6 · Ila is slowest');
  });

  it('leaves out what is at home, but not what is found afterwards', () => {
    const table = grant(party(), PURSE, 500_000);
    table.command({ type: 'party.stowCoin' });
    expect(weights(table)).toEqual([0, 0]);
    table.do({ type: 'ledger.lose', reason: 'spent', name: '', holder: PURSE, coin: 400_000 });
    grant(table, PURSE, 20_000);
    expect(weights(table)).toEqual([1, 1]);
  });

  it('burns no torch that was left at home', () => {
    const table = party();
    const prize = { items: [{ name: 'Torch', count: 2 }] };
    table.do({ type: 'ledger.gain', name: 'Stores', reason: 'opening', prize });
    table.do({ type: 'light.new', name: 'Torch' });
    table.command({ type: 'party.stow', holder: PURSE, item: 'Torch', isAtHome: true });
    table.do({ type: 'light.new', name: 'Torch' });
    expect(table.told).toContain('Torch: nobody here has any in the ledger');
    expect(table.balance(PURSE, 'item', 'Torch')).toBe(1);
  });
});
