import { TestTable } from './test-table';
import { TINY_BESTIARY, tinyRules } from './tiny-rules';

/** Pim and Isolde, with 10 HP each. */
export function party(settings = {}) {
  const table = new TestTable(tinyRules, TINY_BESTIARY, settings);
  for (const name of ['Pim', 'Isolde']) table.do({ type: 'hero.add', name, sheet: { hp: 10 } });
  return table;
}

/** The order is Pim (20), Ogre (15), Isolde (10), Rat (5), and it is Pim's turn. */
export function skirmish(settings = {}) {
  const table = party(settings);
  table.start({ Pim: 20, Isolde: 10 });
  table.add('ogre', 15);
  table.add('rat', 5);
  return table;
}

export function session(number: number) {
  const pages = { oneSheetId: 'sheet', prepReadId: 'read' };
  return { kind: 'session', id: `night-${number}`, name: 'A night', number, ...pages };
}
