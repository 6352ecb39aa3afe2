import { expect, test } from 'vitest';
import { party, skirmish } from '../testing';

function hire(table, name, share) {
  const companion = { employerId: table.id('Pim'), share };
  table.do({ type: 'hero.add', name, companion, sheet: { hp: 3 } });
}

test("a sheet that does not fit is refused in the rule set's words", () => {
  const command = { type: 'hero.add', name: 'Ghost', sheet: { hp: 0 } };
  expect(party().refusal(command)).toBe('A hero needs some HP.');
});

test('HP and conditions carry from fight to fight', () => {
  const table = skirmish();
  table.damage('Pim', 4);
  table.afflict('Pim', 'Cursed');
  table.do({ type: 'fight.end' });
  table.start({ Pim: 2, Isolde: 1 });
  expect([table.hp('Pim'), table.conditions('Pim')]).toEqual([6, ['Cursed']]);
});

test.each(['absent', 'inReserve', 'fallen'])('a hero marked %s is left out of a fight', (flag) => {
  const table = party();
  table.edit('Isolde', { [flag]: true });
  table.start({ Pim: 1 });
  expect(table.order).toEqual(['Pim']);
});

test('a higher maximum brings HP with it, and a lower one caps them', () => {
  const table = party();
  table.damage('Pim', 4);
  table.edit('Pim', { sheet: { hp: 15 } });
  expect(table.hp('Pim')).toBe(11);
  table.edit('Pim', { sheet: { hp: 8 } });
  expect(table.hp('Pim')).toBe(8);
});

test('the fallen are past healing, but the GM can bring them back', () => {
  const table = party();
  table.edit('Pim', { fallen: true });
  table.heal('Pim', 5);
  expect(table.hp('Pim')).toBe(0);
  table.set('Pim', { hp: 5 });
  expect(table.actor('Pim').hero).toMatchObject({ fallen: false, vitals: { hp: 5 } });
});

test('a companion fights beside the party, and takes a share only if given one', () => {
  const table = party();
  hire(table, 'Mule', 0);
  hire(table, 'Squire', 50);
  table.start({ Pim: 4, Isolde: 3, Mule: 2, Squire: 1 });
  expect(table.actor('Mule').combatant.side).toBe('party');

  table.do({ type: 'ledger.gain', name: 'Deed', prize: { xp: 100 } });
  expect(table.order.map((name) => table.balance(name, 'xp'))).toEqual([40, 40, 0, 20]);
});

test('a hero who leaves hands their coin to the purse, and their companion to the party', () => {
  const table = party();
  hire(table, 'Mule', 0);
  table.do({ type: 'ledger.gain', name: 'Pay', prize: { coin: 7 }, coinTo: table.id('Pim') });
  table.do({ type: 'hero.remove', heroId: table.id('Pim') });
  expect(table.balance('purse', 'coin')).toBe(7);
  expect(table.actor('Mule').hero.companion.employerId).toBeNull();
});

test('a hero cannot be removed from under a fight', () => {
  const table = skirmish();
  expect(table.refusal({ type: 'hero.remove', heroId: table.id('Pim') })).toBe(
    'Pim is in Skirmish. Take them out of that fight first.',
  );
});
