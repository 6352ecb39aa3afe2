import { expect, test } from 'vitest';
import { TestTable } from '@/lib/engine/testing/test-table';
import { improvise } from '../improvise';
import { readCreature } from '../reader';
import { fifth } from '../rules';
import { SHEET, use } from '../testing';

const eel = readCreature({
  ...improvise({ name: 'Eel', hp: 30, ac: 12, xp: 50 }),
  actions: [
    { name: 'Multiattack', text: 'The eel uses Howl and makes one bite attack.' },
    { name: 'Bite', text: '+4 to hit, 2 piercing' },
    { name: 'Howl', text: 'DC 30 Wis save or gain one level of exhaustion.' },
    {
      name: 'Gulp',
      text: "+4 to hit. Hit: The target is swallowed. While swallowed, it takes 1d6 acid at the start of each of the eel's turns.",
    },
  ],
});

/** The order is Pim, the eel, Isolde. */
function fight() {
  const table = new TestTable(fifth, { eel });
  for (const name of ['Pim', 'Isolde']) table.do({ type: 'hero.add', name, sheet: SHEET });
  table.start({ Pim: 25, Isolde: 10 });
  table.add('eel', 15);
  return table;
}

test('an area within a multiattack reaches every target, and the attack the first', () => {
  const table = fight().rolling(15);
  use(table, 'Eel', 'Multiattack', ['Pim', 'Isolde']);
  table.answer(1);
  table.answer(1);
  expect([table.hp('Pim'), table.hp('Isolde')]).toEqual([18, 20]);
  expect([table.conditions('Pim'), table.conditions('Isolde')]).toEqual([
    ['Exhaustion'],
    ['Exhaustion'],
  ]);
});

test("ongoing damage may come on its source's turns, and on no others", () => {
  const table = fight().rolling(15, 4);
  use(table, 'Eel', 'Gulp', ['Pim']);
  table.next();
  expect(table.prompts).toEqual(['Eel: Swallowed acid damage to Pim']);
  table.answer('roll');
  table.next(2);
  expect([table.turn, table.hp('Pim'), table.prompts]).toEqual(['Pim, round 2', 16, []]);
});
