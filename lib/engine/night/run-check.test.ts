import { expect, test } from 'vitest';
import { party, skirmish } from '../testing';

const PIT = {
  kind: 'check',
  id: 'pit',
  name: 'Pit',
  attempt: { using: 'Wits', dc: 4 },
  save: { using: 'Luck', dc: 5 },
  damage: '2d4 fire',
  condition: 'Stuck',
  ends: 'A rope',
};

function check(table, step, totals, details = {}) {
  const rollers = Object.entries(totals).map(([name, total]) => ({ id: table.id(name), total }));
  table.do({ type: 'check.run', checkId: 'pit', step, rollers, ...details });
}

test('typed and rolled results pass on reaching the DC, and failing only leads to the save', () => {
  const table = party().prepare(PIT).rolling(3);
  check(table, 'attempt', { Pim: 4, Isolde: null });
  expect(table.told).toEqual(['Pim passes Pit', 'Isolde fails Pit']);
  expect(table.hp('Isolde')).toBe(10);
});

test('a failed save brings the damage, and the condition with how it ends', () => {
  const table = party().prepare(PIT).rolling(3, 4);
  check(table, 'save', { Pim: 5, Isolde: 4 });
  expect([table.hp('Pim'), table.hp('Isolde'), table.conditions('Pim')]).toEqual([10, 3, []]);
  expect(table.actor('Isolde').vitals.conditions).toMatchObject([
    { name: 'Stuck', note: 'A rope' },
  ]);
});

test('in a fight creatures roll too, and a success may take half of the one roll', () => {
  const table = skirmish().prepare({ ...PIT, halfOnSuccess: true });
  check(table.rolling(3, 4), 'save', { Pim: 5, Ogre: 1 });
  expect([table.hp('Pim'), table.hp('Ogre')]).toEqual([7, 13]);
});

test('with no save the attempt decides, and the damage can be typed', () => {
  const table = party().prepare({ ...PIT, save: null });
  check(table.rolling(1, 1), 'attempt', { Pim: 3 }, { damage: 6 });
  expect([table.hp('Pim'), table.conditions('Pim')]).toEqual([4, ['Stuck']]);
});

test('nobody suffers twice from one roll', () => {
  const table = party().prepare(PIT);
  const rollers = table.ids('Pim', 'Pim').map((id) => ({ id, total: 1 }));
  expect(table.refusal({ type: 'check.run', checkId: 'pit', step: 'save', rollers })).toBe(
    'Each may roll once.',
  );
});

test('what success tells is told once, and not for a save that only escapes', () => {
  const table = party().prepare({ ...PIT, success: 'A ledge leads on' });
  check(table, 'attempt', { Pim: 4, Isolde: 9 });
  expect(table.told).toEqual(['Pim passes Pit', 'Isolde passes Pit', 'A ledge leads on']);
  check(table, 'save', { Pim: 9 });
  expect(table.told).toEqual(['Pim passes Pit']);
});

test('a chance in 6 is met by a low face, rolled or typed, and no other number will do', () => {
  const table = party().prepare({ ...PIT, attempt: { in6: 2 }, springs: { in6: 2 }, save: null });
  check(table.rolling(3), 'attempt', { Pim: 2, Isolde: null });
  expect(table.told).toEqual(['Pim passes Pit', 'Isolde fails Pit']);
  expect(table.hp('Isolde')).toBe(10);

  check(table.rolling(1, 1), 'springs', { Pim: 3, Isolde: 2 });
  expect(table.told.slice(0, 2)).toEqual(['Pim gets past Pit', 'Isolde sets off Pit']);
  expect([table.hp('Pim'), table.hp('Isolde')]).toEqual([10, 8]);

  const rollers = [{ id: table.id('Pim'), total: 14 }];
  expect(table.refusal({ type: 'check.run', checkId: 'pit', step: 'attempt', rollers })).toBe(
    'Type the face of a d6, from 1 to 6.',
  );
});

test.each([
  ['After 1 hour', 60],
  ['for a day, or when cured', 1440],
  ['3 turns', 30],
  ['after 1d4 hours', 180],
  ['an hour after the antidote', undefined],
  ['at dawn', undefined],
])('a condition that ends “%s” has %s minutes to run', (ends, minutes) => {
  const table = party().prepare({ ...PIT, damage: '', ends });
  check(table.rolling(3), 'save', { Pim: 1 });
  expect(table.actor('Pim').vitals.conditions[0].minutesLeft).toBe(minutes);
});
