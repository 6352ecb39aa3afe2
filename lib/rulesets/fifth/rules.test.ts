import { expect, test } from 'vitest';
import { skirmish } from './testing';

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
