import { describe, expect, it } from 'vitest';
import { PURSE } from '@/lib/engine/state/party';
import { keepRecords } from '@/lib/places/testing/keep';
import { weaponsOf } from '../gear/weapons';
import { stateOf } from '../state';
import { party } from '../testing';
import { whenAndWhere } from './deaths';
import { loyaltyOf } from './loyalty';
import { daysToHeal } from './rest';
import { offeredName, TRADE_IDS } from './trades';
import { debtsOf } from './wages';

/** Wat is Brann's man-at-arms, at 1 gp a day. */
function withWat(settings = {}) {
  const table = party(settings);
  table.command({
    type: 'party.hire',
    trade: 'man-at-arms',
    name: 'Wat',
    employerId: table.id('Brann'),
  });
  return table;
}

function fund(table, name, coin) {
  table.do({
    type: 'ledger.gain',
    name: 'Savings',
    reason: 'opening',
    prize: { coin },
    coinTo: table.id(name),
  });
}

const pass = (table, span, count = 1) => table.do({ type: 'clock.pass', span, count });
const owed = (table) => debtsOf(table).map(({ name, days, owed }) => [name, days, owed]);
const dead = (table) => stateOf(table).retinue.dead;

describe('hiring', () => {
  it('gives only a henchman a share, which is the house figure', () => {
    const table = party({ rules: { house: { henchmanShare: 25 } } });
    for (const trade of TRADE_IDS) table.command({ type: 'party.hire', trade, name: trade });
    expect(TRADE_IDS.map((name) => table.actor(name).hero.companion.share)).toEqual([0, 0, 0, 25]);
  });

  it('arms them', () => {
    const table = withWat();
    expect(weaponsOf(table, table.actor('Wat').hero).map(({ name }) => name)).toEqual(['Spear']);
  });

  it('offers no name that is taken', () => {
    expect(offeredName(['odo'], 0)).toBe('Wat');
  });

  it('keeps loyalty from 2 to 12, for hirelings alone', () => {
    const table = withWat();
    const set = (name, loyalty) =>
      table.refuses({ type: 'party.loyalty', heroId: table.id(name), loyalty });
    expect(set('Wat', 11)).toBeNull();
    expect(set('Wat', 13)).toBe('Loyalty is a whole number from 2 to 12.');
    expect(set('Brann', 5)).toMatch(/no hireling/);
    expect(['Wat', 'Brann'].map((name) => loyaltyOf(table.actor(name).hero))).toEqual([11, null]);
  });
});

describe('wages', () => {
  it('are owed for each day begun', () => {
    const table = withWat();
    expect(owed(table)).toEqual([]);
    pass(table, 'turn');
    expect(owed(table)).toEqual([['Wat', 1, 100]]);
    pass(table, 'turn', 143);
    expect(owed(table)).toEqual([['Wat', 1, 100]]);
    pass(table, 'turn');
    pass(table, 'week');
    expect(owed(table)).toEqual([['Wat', 9, 900]]);
  });

  it('are owed again when their receipt is reversed, and are never paid twice', () => {
    const table = withWat();
    const reversal = () => {
      const { id, topic } = table.receipts.at(-1);
      return { type: 'ledger.reverse', receiptId: id, topic };
    };
    fund(table, 'Brann', 1000);
    pass(table, 'day', 2);
    table.command({ type: 'party.pay' });
    pass(table, 'day');
    table.do(reversal());
    expect([owed(table), table.balance('Brann', 'coin')]).toEqual([[['Wat', 3, 300]], 1000]);
    table.do(reversal());
    expect([owed(table), table.balance('Brann', 'coin')]).toEqual([[['Wat', 1, 100]], 800]);
    table.do(reversal());
    const payAgain = reversal();
    table.command({ type: 'party.pay' });
    expect(table.refusal(payAgain)).toMatch(/Wat’s wages have been settled since/);
  });

  it('are untouched by setting the clock, either way', () => {
    const table = withWat();
    pass(table, 'hour');
    table.do({ type: 'clock.set', day: 300, hour: 0, minute: 0 });
    table.do({ type: 'clock.set', day: 2, hour: 0, minute: 0 });
    pass(table, 'hour', 23);
    expect(owed(table)).toEqual([['Wat', 1, 100]]);
  });

  it.each(['inReserve', 'fallen'])('stop for one who is %s', (flag) => {
    const table = withWat();
    pass(table, 'day');
    table.edit('Wat', { [flag]: true });
    pass(table, 'week');
    expect(owed(table)).toEqual([['Wat', 1, 100]]);
  });

  it('rise from the next day on', () => {
    const table = withWat();
    pass(table, 'day');
    table.edit('Wat', { sheet: { ...table.actor('Wat').stats, wage: 300 } });
    pass(table, 'day');
    expect(owed(table)).toEqual([['Wat', 2, 400]]);
  });

  it('come from the employer and then the purse, in one receipt, and a day is paid once', () => {
    const table = withWat();
    table.command({
      type: 'party.hire',
      trade: 'porter',
      name: 'Sib',
      employerId: table.id('Brann'),
    });
    fund(table, 'Brann', 110);
    fund(table, PURSE, 1000);
    pass(table, 'hour');
    table.command({ type: 'party.pay' });
    expect([table.balance('Brann', 'coin'), table.balance(PURSE, 'coin')]).toEqual([0, 980]);
    expect(table.receipts.at(-1).body).toMatchObject({
      name: 'Wages for Wat and Sib',
      working: ['Wat, 1 day: 1 gp', 'Sib, 1 day: 3 sp'],
    });
    pass(table, 'hour');
    expect(table.refuses({ type: 'party.pay' })).toBe('No wages are owed.');
  });

  it('stay owed when the payer is short, and when the hireling leaves', () => {
    const table = withWat();
    const heroId = table.id('Wat');
    pass(table, 'day', 2);
    expect(table.refuses({ type: 'party.pay', payer: table.id('Ila') })).toBe(
      'That takes 2 gp, and Ila has none.',
    );
    table.do({ type: 'hero.remove', heroId });
    expect(owed(table)).toEqual([['Wat', 2, 200]]);
    table.command({ type: 'party.writeOff', heroId });
    expect(stateOf(table).retinue.accounts).toEqual([]);
  });
});

describe('the roll of the dead', () => {
  it('notes who, for whom, when and where, and outlives them', () => {
    const table = withWat();
    for (const record of keepRecords()) table.prepare(record);
    table.do({ type: 'room.enter', roomId: 'hall' });
    table.edit('Wat', { fallen: true });
    table.do({ type: 'hero.remove', heroId: table.id('Wat') });
    table.do({ type: 'hero.remove', heroId: table.id('Brann') });
    expect(dead(table)).toMatchObject([{ name: 'Wat', calling: 'Man-at-arms', employer: 'Brann' }]);
    expect(whenAndWhere(dead(table)[0])).toMatch(/^Day 1, 08:\d0 · 2\. /);
  });

  it('names the fight, and leaves out heroes', () => {
    const table = withWat().battle();
    table.damage('Wat', 50);
    table.damage('Ila', 50);
    expect(dead(table)).toMatchObject([{ name: 'Wat', fight: 'Battle', room: null }]);
  });

  it('strikes out the raised, and enters a second death once', () => {
    const table = withWat();
    table.edit('Wat', { fallen: true });
    table.edit('Wat', { fallen: false });
    expect(dead(table)).toEqual([]);
    pass(table, 'day');
    table.edit('Wat', { fallen: true });
    pass(table, 'day');
    expect(dead(table).map(whenAndWhere)).toEqual(['Day 2, 08:00']);
  });
});

describe('rest', () => {
  it('heals 1 HP a day, passes the days and runs up wages', () => {
    const table = withWat();
    table.damage('Brann', 6);
    table.damage('Ila', 1);
    expect(daysToHeal(table)).toBe(6);
    table.command({ type: 'party.rest', days: 3 });
    expect(table.told[0]).toBe('The party rests for 3 days: Day 4, 08:00');
    expect([table.hp('Brann'), table.hp('Ila')]).toEqual([7, 10]);
    expect(owed(table)).toEqual([['Wat', 3, 300]]);
  });

  it('is refused in a fight', () => {
    expect(party().battle().refuses({ type: 'party.rest' })).toMatch(/End that fight first/);
  });
});

it.each([
  ['Hall', '2. Hall'],
  ['2. Hall', '2. Hall'],
  ['Goblin guards', 'Goblin guards · 2. Hall'],
])('a death in the fight “%s” names its room once', (fight, words) => {
  expect(whenAndWhere({ minutes: 560, fight, room: '2. Hall' })).toBe(`Day 1, 09:20 · ${words}`);
});
