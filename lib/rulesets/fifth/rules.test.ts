import { expect, test } from 'vitest';
import { cast, skirmish } from './testing';

test.each([
  ['Pim', 'attempt', 'Perception', 'd20 (10) + 3 = 13'],
  ['Pim', 'attempt', 'Athletics', 'd20 (10) = 10'],
  ['Isolde', 'save', 'Con', 'd20 (10) + 3 = 13'],
  ['Wracker', 'attempt', 'Stealth', 'd20 (10) + 2 = 12'],
  ['Shade', 'attempt', 'Dex', 'd20 (10) = 10'],
  ['Shade', 'save', 'Dexterity', 'd20 (10) + 5 = 15'],
])("%s's %s with %s is %s", (name, step, using, working) => {
  const table = skirmish().rolling(10);
  table.prepare({ kind: 'check', id: 'ledge', name: 'Ledge', [step]: { using, dc: 12 } });
  table.do({ type: 'check.run', checkId: 'ledge', step, rollers: [{ id: table.id(name) }] });
  expect(table.working).toEqual([`${working} vs ${using} DC 12`]);
});

function saveAgainstDarts(table, using, total, fields = {}) {
  table.prepare({ kind: 'check', id: 'darts', name: 'Darts', save: { using, dc: 12 }, ...fields });
  const rollers = [{ id: table.id('Pim'), total }];
  table.do({ type: 'check.run', checkId: 'darts', step: 'save', rollers });
}

test.each([
  ['Dex', 'Pim fails Darts'],
  ['Con', 'Pim passes Darts'],
])('paralyzed, a %s save of 20 means that %s', (using, told) => {
  const table = skirmish();
  table.do({ type: 'condition.add', targetIds: table.ids('Pim'), name: 'Paralyzed' });
  saveAgainstDarts(table, using, 20);
  expect(table.told).toEqual([told]);
});

test('Bless counts toward the save of a check', () => {
  const table = skirmish();
  cast(table, 'Isolde', 'bless', ['Pim']);
  saveAgainstDarts(table.rolling(10, 2), 'Wis', null);
  expect(table.working[0]).toMatch(/d4 \(2\) = 12 vs Wis DC 12$/);
});

test('in a fight, a check’s condition of a minute lasts ten rounds', () => {
  const table = skirmish();
  saveAgainstDarts(table, 'Con', 1, { condition: 'Poisoned', ends: 'After 1 minute' });
  expect(table.actor('Pim').vitals.conditions).toMatchObject([{ countdown: { left: 10 } }]);
});

test('a skill on a hero’s sheet is added to the app’s roll', () => {
  const table = skirmish();
  const { sheet } = table.actor('Pim').hero;
  table.do({
    type: 'hero.edit',
    heroId: table.id('Pim'),
    changes: { sheet: { ...sheet, skills: { Athletics: 5 } } },
  });
  table.prepare({
    kind: 'check',
    id: 'wall',
    name: 'Wall',
    attempt: { using: 'Athletics', dc: 12 },
  });
  const rollers = [{ id: table.id('Pim') }];
  table.rolling(10).do({ type: 'check.run', checkId: 'wall', step: 'attempt', rollers });
  expect(table.working).toEqual(['d20 (10) + 5 = 15 vs Athletics DC 12']);
});
