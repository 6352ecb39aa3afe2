import { expect, test, vi } from 'vitest';
import { seededDice } from '@/lib/dice';
import { reactionOf } from '@/lib/places/delve/reaction';
import { delving, WANDERERS } from './testing/delving';

/** The check, the table, 2d4 rats, each side's surprise, and the reaction. */
const RATS = [1, 2, 3, 4, 2, 3, 1, 3];

test('the check falls on every sixth turn, and finds nothing on a 2', () => {
  const { table, turns, delve } = delving();
  turns(5);
  table.rolling(2);
  turns(1);
  expect(table.told).toContain('Wandering check: d6 (2) against 1 in 6, nothing');
  expect(delve()).toMatchObject({ turn: 6, sinceCheck: 0, encounter: null });
});

test('an encounter rolls the table, the number, surprise and reaction', () => {
  const { table, turns, delve } = delving();
  table.rolling(...RATS);
  turns(6);
  expect(table.told).toContain('Encounter: 7 × Rat');
  expect(delve().encounter).toMatchObject({
    roomId: 'gate',
    drawn: { creatures: [{ creatureId: 'rat', count: '7' }] },
    meeting: { isPartySurprised: true, areTheySurprised: false, reaction: 4 },
  });
});

test.each([
  ['1d4 giant rats, gnawing bones', '1 giant rat, gnawing bones'],
  ['1d4 wolves with pups', '1 wolf with pups'],
  ['1d4 octopus arms', '1 octopus arm'],
])('one creature is not told of in the plural: %s', (text, told) => {
  const { table, edit, delve } = delving();
  const creatures = [{ id: 'l', creatureId: 'rat', count: '1d4' }];
  edit('wanderers', { rows: [{ id: 'r', from: 1, to: 4, text, creatures }] });
  table.rolling(1, 1, 6, 6, 6, 6).do({ type: 'encounter.roll' });
  expect(delve().encounter.drawn.text).toBe(told);
});

test('a count that follows the party is settled as they are met', () => {
  const { table, delve } = delving();
  table.rolling(4, 6, 6, 6, 6).do({ type: 'encounter.roll' });
  expect(delve().encounter.drawn.creatures[0].count).toBe('2');
});

test('the fight is one command away, in the room, with the surprise as it was rolled', () => {
  const { table, turns, delve } = delving();
  table.rolling(...RATS);
  turns(6);
  const enter = vi.spyOn(table.rules, 'enter');
  table.rolling(6, 5, 4).do({ type: 'encounter.fight' });
  const surprised = enter.mock.calls[0][1].map((each) => each.surprised);
  enter.mockRestore();

  expect(surprised).toEqual([true, true, false]);
  expect(table.fight.combatants).toHaveLength(9);
  expect(table.fight.place).toEqual({ siteId: 'keep', roomId: 'gate' });
  expect(delve().encounter).toBeNull();
  expect(table.refusal({ type: 'encounter.fight' })).toBe('That encounter is over.');
});

test('the GM may overrule the number, the surprise and the reaction', () => {
  const { table, turns, delve } = delving();
  table.rolling(...RATS);
  turns(6);
  const meeting = { isPartySurprised: false, areTheySurprised: true, reaction: 12 };
  table.do({ type: 'encounter.set', ...meeting, counts: { m1: 3 } });
  expect(delve().encounter).toMatchObject({ meeting, drawn: { creatures: [{ count: '3' }] } });
});

test('a meeting cuts an hour short, and the torch and the patrol stop with the clock', () => {
  const { table, turns, pass, light, delve, where } = delving();
  turns(4);
  light();
  table.rolling(...RATS);
  pass('hour');
  expect(table.told[0]).toBe('2 turns pass: Day 1, 09:00');
  expect(delve().lights[0].turnsLeft).toBe(4);
  expect(where('watch')).toBe('barracks');
});

test('a sound stops nothing, and is gone by the next turn', () => {
  const { table, turns, delve } = delving();
  table.rolling(1, 3);
  turns(8);
  expect(delve()).toMatchObject({ turn: 8, encounter: { meeting: null } });
  turns(1);
  expect(delve().encounter).toBeNull();
});

test.each([
  ['missing', { wanderingId: null }, WANDERERS.rows, 'Ground floor has no wandering table'],
  ['deleted', { wanderingId: 'gone' }, WANDERERS.rows, 'Ground floor has no wandering table'],
  ['without rows', {}, [], '“Wanderers” is empty'],
  ['with blank rows', {}, [{ id: 'r', from: 1, to: 4 }], '“Wanderers” is empty'],
])('a table that is %s says so once, and play goes on', (_, fields, rows, words) => {
  const { table, edit, turns, delve } = delving();
  edit('halls', fields);
  edit('wanderers', { rows });
  turns(14);
  expect(table.told.filter((line) => line.includes('wandering'))).toEqual([
    `No wandering check: ${words}`,
  ]);
  expect(delve()).toMatchObject({ turn: 14, sinceCheck: 2 });
});

test('a gap in the table is told, and the turn passes', () => {
  const { table, edit, turns } = delving();
  edit('wanderers', { dice: 'd6' });
  table.rolling(1, 6);
  turns(6);
  expect(table.told).toContain('Wandering: “Wanderers” has no row for 6.');
});

test('each section has its own interval and chance, and 0 never checks', () => {
  const { table, edit, turns, delve } = delving();
  edit('halls', { checkEvery: 0 });
  turns(20);
  edit('halls', { checkEvery: 2, encounterIn6: 3 });
  table.rolling(3, 3);
  turns(1);
  expect(delve().encounter.drawn.text).toBe('A door slams, far off');
});

test('a GM who rolls real dice is asked for the check, and time waits', () => {
  const { table, turns, delve } = delving();
  table.settings.foeRolls = 'gm';
  turns(9);
  expect(table.told).toContain('A wandering check is due: roll a d6');
  expect(delve().turn).toBe(6);
  table.do({ type: 'delve.check', roll: 5 });
  expect(delve().sinceCheck).toBe(0);
});

test('nothing wanders while the party is out of the site, or away for days', () => {
  const { table, pass, turns, delve } = delving();
  turns(3);
  pass('day');
  expect(delve()).toMatchObject({ turn: 0, sinceCheck: 0, sinceRest: 0 });
  table.do({ type: 'site.leave', siteId: 'keep' });
  turns(12);
  expect(delve().turn).toBe(0);
});

test('about one check in six finds something', () => {
  const { table } = delving();
  table.dice = seededDice('wandering');
  const found = Array.from({ length: 1200 }, () => table.do({ type: 'delve.check' })).filter(
    ({ events }) => events.length > 1,
  );
  // Three standard deviations about 200.
  expect(Math.abs(found.length - 200)).toBeLessThan(39);
});

test('reactions go by their bands', () => {
  const bands = [2, 3, 5, 6, 8, 9, 11, 12].map(reactionOf).join(' ');
  expect(bands).toBe('hostile unfriendly unfriendly uncertain uncertain friendly friendly eager');
});

test('the row can be a real roll, and the fight is named for who came', () => {
  const { table } = delving();
  expect(table.refusal({ type: 'encounter.roll', total: 9 })).toBe('“Wanderers” has no row for 9.');
  table.rolling(1, 2, 6, 6, 3, 4).do({ type: 'encounter.roll', total: 2 });
  table.rolling(1, 2, 3).do({ type: 'encounter.fight' });
  expect(table.fight.name).toBe('Rats');
});

test('a keyed group that is met has its reaction rolled', () => {
  const { table, site, enter } = delving();
  expect(table.refusal({ type: 'encounter.react' })).toBe('Nobody is here with the party.');
  enter('barracks');
  table.rolling(4, 6).do({ type: 'encounter.react' });
  expect(table.told[0]).toMatch(/^Reaction of Guards: .*10, friendly$/);
  expect(site().groups).toMatchObject([{ id: 'guards', reaction: 10 }]);
});
