import { expect, test } from 'vitest';
import { turnsUntilRest } from '@/lib/places/delve/reminders';
import { delving } from './testing/delving';

test('a search takes a turn, and on 1 or 2 finds what is hidden', () => {
  const { table, site, delve, light, way } = delving('chapel');
  const here = { siteId: 'keep', roomId: 'chapel' };
  table.prepare({ kind: 'trap', id: 'pit', name: 'Pit', ...here });
  table.prepare({ kind: 'hoard', id: 'plate', name: 'Plate', keeping: 'hidden', ...here });
  light();
  const hidden = 'the secret door to 6. Hidden vault, a trap (Pit) and a hoard (Plate)';

  table.rolling(3).do({ type: 'delve.search' });
  expect(table.told[0]).toBe(`Searching: d6 (3), they miss ${hidden}`);
  expect(site().waysFound).toEqual([]);
  table.do({ type: 'delve.search', roll: 2 });
  expect(table.told[0]).toBe(`Searching: d6 (2), they find ${hidden}`);
  expect(site().waysFound).toEqual([way('chapel', 'vault')]);
  expect(delve()).toMatchObject({ turn: 2, lights: [{ turnsLeft: 4 }] });
});

test('a rest is due after five turns, and takes the sixth', () => {
  const { table, turns, delve } = delving('well');
  const untilRest = () => turnsUntilRest(delve(), table.settings.delve);
  turns(4);
  expect(untilRest()).toBe(1);
  turns(1);
  expect(untilRest()).toBe(0);
  table.do({ type: 'delve.rest' });
  expect(untilRest()).toBe(5);
  expect(table.state.clock.minutes).toBe(9 * 60);
});

test('in flight rooms are passed without being mapped, and a rest is due afterwards', () => {
  const { table, enter, site, delve } = delving();
  table.do({ type: 'delve.flee' });
  expect(enter('hall').cue).toBeNull();
  enter('kitchen');
  table.do({ type: 'delve.flee', isFleeing: false });
  expect(table.told.at(-1)).toMatch(/off their map/);
  expect(site()).toMatchObject({ partyRoomId: 'kitchen', revealed: ['gate'] });
  expect(turnsUntilRest(delve(), table.settings.delve)).toBe(0);
  enter('crypt');
  expect(site().revealed).toEqual(['gate', 'crypt']);
});

test('nobody searches or rests outside a site, or in a fight', () => {
  const { table } = delving();
  table.start({ Pim: 2, Isolde: 1 });
  expect(table.refusal({ type: 'delve.rest' })).toMatch(/fight is on the table/);
  table.do({ type: 'fight.end' });
  table.do({ type: 'site.leave', siteId: 'keep' });
  expect(table.refusal({ type: 'delve.search' })).toMatch(/not in a site/);
});

test('a move spends a turn only if the campaign says so, and never in flight', () => {
  const { table, enter, delve } = delving();
  enter('hall');
  expect(delve().turn).toBe(0);
  table.settings = { ...table.settings, delve: { ...table.settings.delve, movesTakeATurn: true } };
  enter('gate');
  enter('gate');
  expect([delve().turn, table.state.clock.minutes]).toEqual([1, 8 * 60 + 10]);
  table.do({ type: 'delve.flee' });
  enter('hall');
  expect(delve().turn).toBe(1);
});
