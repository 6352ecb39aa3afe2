import { expect, test } from 'vitest';
import { SHEET, WhiteboxTable } from '../testing';

function band() {
  const table = new WhiteboxTable().hero('Brann', { xpBonus: 10 }).hero('Ila', { xpBonus: -5 });
  const hire = (name, share) =>
    table.do({ type: 'hero.add', name, sheet: SHEET, companion: { employerId: null, share } });
  hire('Odo', 50);
  hire('Mule', 0);
  return table;
}

const xpOf = (table) => table.state.party.heroes.map(({ name }) => table.balance(name, 'xp'));
const gain = (xp, xpMode, more = {}) => ({
  type: 'ledger.gain',
  name: 'Parley',
  prize: { xp, xpMode },
  ...more,
});

function kill(table, name) {
  table.state = structuredClone(table.state);
  table.state.party.heroes.find((hero) => hero.name === name).fallen = true;
}

test('XP is split by shares, and then each bonus is added, rounding down at both', () => {
  const table = band();
  table.do(gain(1003, 'split'));
  expect(xpOf(table)).toEqual([441, 380, 200, 0]);
  expect(table.receipts.at(-1).body.working).toEqual([
    '1,003 XP ÷ 2.5 shares = 401 XP, rounded down',
    'Brann: a share is 401 XP, +10% = 441 XP',
    'Ila: a share is 401 XP, −5% = 380 XP',
    'Odo: half a share is 200 XP',
  ]);
});

test('XP for each is halved for a henchman, and takes the bonus too', () => {
  const table = band();
  table.do(gain(100, 'each'));
  expect(xpOf(table)).toEqual([110, 95, 50, 0]);
});

test('the dead gain nothing, and take no share from the living', () => {
  const table = band();
  kill(table, 'Ila');
  table.do(gain(300, 'split', { heroIds: table.ids('Brann', 'Ila', 'Odo') }));
  expect(xpOf(table)).toEqual([220, 0, 100, 0]);
  expect(table.receipts.at(-1).body.working).toContain('Ila is dead, and gains nothing');
  expect(table.refusal(gain(300, 'split', { heroIds: table.ids('Ila') }))).toBe(
    'The dead gain no XP. Choose someone who is alive.',
  );
});

test.each(['opening', 'correction'])('an entry of kind %s takes no bonus', (reason) => {
  const table = band();
  table.do(gain(2000, 'split', { reason, heroIds: table.ids('Brann') }));
  expect(xpOf(table)).toEqual([2000, 0, 0, 0]);
});

test('foes pay by hit dice if slain or taken, and those who fled only if the GM counts them', () => {
  const table = band().battle([{ count: 3, hitDice: '2', morale: 12 }]);
  table.dice = () => 1;
  const pay = { type: 'fight.pay', fightId: table.fight.id };
  const fled = table.id('Orc C');
  table.damage('Orc A', 99);
  table.set('Orc B', { standing: 'surrendered' });
  table.set('Orc C', { standing: 'fled' });
  table.do({ type: 'fight.end' });
  table.do(pay);
  expect(table.receipts.at(-1).body.working[0]).toBe('2 × Orc at 30 XP = 60 XP');
  expect(xpOf(table)).toEqual([26, 22, 12, 0]);
  table.do({ ...pay, foeIds: [fled] });
  expect(xpOf(table)).toEqual([39, 33, 18, 0]);
});
