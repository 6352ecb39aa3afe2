import { expect, test } from 'vitest';
import { party, skirmish } from './testing';

const REST = { type: 'rules', command: { type: 'longRest' } };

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

test('a long rest restores HP and ends temporary HP, for those who have at least 1 HP', () => {
  const table = party();
  table.damage('Pim', 19);
  table.heal('Pim', 4, { temporary: true });
  table.damage('Isolde', 20);
  table.do(REST);
  expect([table.hp('Pim'), table.actor('Pim').vitals.tempHp, table.hp('Isolde')]).toEqual([
    20, 0, 0,
  ]);
});

test('nobody rests in a fight', () => {
  expect(skirmish().refusal(REST)).toBe('End or pause the fight before resting.');
});
