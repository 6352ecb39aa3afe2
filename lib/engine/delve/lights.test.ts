import { expect, test } from 'vitest';
import { isInTheDark } from '@/lib/places/delve/reminders';
import { delving } from './testing/delving';

// Nothing wanders in the vaults, and the party is alone in the well.
const alone = () => delving('well');

test('a torch gutters on its fifth turn, and burns out on its sixth', () => {
  const { table, light, turns, delve } = alone();
  light();
  turns(4);
  expect(table.told.join()).not.toContain('Torch');
  turns(1);
  expect(table.told).toContain('Torch gutters: 1 turn left');
  turns(1);
  expect(table.told).toEqual(
    expect.arrayContaining(['Torch burns out', 'The party is in the dark']),
  );
  expect(delve().lights).toMatchObject([{ turnsLeft: 0, isLit: false }]);

  light();
  expect(delve().lights).toMatchObject([{ name: 'Torch', turnsLeft: 6, isLit: true }]);
});

test('a lantern lasts 24 turns, and keeps the dark off when a torch fails', () => {
  const { table, light, turns, delve } = alone();
  light();
  light('Lantern');
  turns(23);
  expect(table.told).toContain('Torch burns out');
  expect(table.told).not.toContain('The party is in the dark');
  expect(delve().lights[1]).toMatchObject({ turnsLeft: 1, isLit: true });
});

test('a light that is put out keeps what it had, and a stub cannot be lit', () => {
  const { table, light, turns, delve } = alone();
  light();
  const lightId = delve().lights[0].id;
  turns(2);
  table.do({ type: 'light.set', lightId, isLit: false });
  turns(10);
  table.do({ type: 'light.set', lightId, isLit: true });
  expect(delve().lights[0].turnsLeft).toBe(4);
  turns(4);
  expect(table.refusal({ type: 'light.set', lightId, isLit: true })).toMatch(/burnt out/);
  table.do({ type: 'light.drop', lightId });
  expect(delve().lights).toEqual([]);
});

test('losing the last light brings the dark, until the GM says that they need none', () => {
  const { table, light, delve } = alone();
  light();
  const lightId = delve().lights[0].id;
  table.do({ type: 'light.drop', lightId });
  expect(table.told).toEqual(['Torch is thrown away', 'The party is in the dark']);
  expect(isInTheDark(delve())).toBe(true);
  table.do({ type: 'light.drop', lightId });
  expect(table.told).toContain('The party sees by other means');
  expect(isInTheDark(delve())).toBe(false);
});

test('leaving the site puts the lights away, so days in town burn no oil', () => {
  const { table, light, turns, pass, delve } = alone();
  light();
  light('Lantern');
  turns(6);
  table.do({ type: 'site.leave', siteId: 'keep' });
  pass('week');
  expect(delve().lights).toMatchObject([{ name: 'Lantern', turnsLeft: 18, isLit: false }]);
});

test('lighting uses up a torch from the ledger, and having none stops nobody', () => {
  const { table, light, delve } = alone();
  const prize = { items: [{ name: 'torch', count: 1 }] };
  table.do({ type: 'ledger.gain', name: 'Shopping', prize, itemsTo: table.id('Pim') });
  light();
  expect(table.balance('Pim', 'item', 'Torch')).toBe(0);
  expect(table.receipts.at(-1).body).toMatchObject({ name: 'Torch lit', reason: 'used' });
  light();
  expect(table.receipts).toHaveLength(2);
  expect(delve().lights).toHaveLength(2);
});

test("the campaign's own lights stand in for ours", () => {
  const { table, light, delve } = alone();
  table.settings.delve.lights = [{ name: 'Candle', turns: 3, uses: '' }];
  expect(table.refusal({ type: 'light.new', name: 'Torch' })).toMatch(/no light called "Torch"/);
  light('candle');
  expect(delve().lights).toMatchObject([{ name: 'Candle', turnsLeft: 3 }]);
});

test('a timer is told of once, and stays until it is removed', () => {
  const { table, turns, delve } = alone();
  table.do({ type: 'timer.new', name: 'The portal opens', turns: 3 });
  turns(2);
  expect(delve().timers[0].turnsLeft).toBe(1);
  turns(2);
  expect(table.told).toContain('Time is up: The portal opens');
  turns(1);
  expect(table.told.join()).not.toContain('portal');
  table.do({ type: 'timer.drop', timerId: delve().timers[0].id });
  expect(delve().timers).toEqual([]);
});

test('lights that fail together leave one stub, which a new light clears', () => {
  const { light, turns, delve, edit } = delving();
  edit('halls', { wanderingId: null });
  light();
  light();
  turns(6);
  expect(delve().lights.map(({ turnsLeft }) => turnsLeft)).toEqual([0]);
  light();
  expect(delve().lights.map(({ turnsLeft }) => turnsLeft)).toEqual([6]);
});
