import { checked } from '@/lib/engine/parse-once';
import { clipped } from '@/lib/engine/printed-figures';
import { rangeText } from '@/lib/places/tables/ranges';
import { dieOf } from '@/lib/places/tables/row-edits';
import { randomTableSchema } from '@/lib/prep/records/random-table';
import type { Destination, Made } from '../destination';
import type { PrintedRow, PrintedTable } from './printed-table';
import { creaturesOfRow } from './row-creatures';

const LONGEST_LINE = 2000;
const MOST_TABLES = 10;
const MOST_CREATURES = 20;

/** A plain list, to which the GM can add a row and have the die grow with it. */
function followsRows({ dice, rows }: PrintedTable): boolean {
  const isNumbered = rows.every(({ min, max }, place) => min === place + 1 && max === min);
  return isNumbered && dice.replace(/^1d/, 'd') === dieOf(rows.length);
}

export function tableRecords(
  table: PrintedTable,
  to: Destination,
  coming: ReadonlySet<string> = new Set(),
): Made {
  const notes: string[] = [];
  const idOf = (name: string): string => to.idFor('table', name);

  function rowOf(row: PrintedRow, place: number): object {
    const span = { from: row.min, to: row.max };
    const which = `The row for ${rangeText(span)}`;
    function atMost<Item>(items: Item[], most: number, what: string): Item[] {
      if (items.length > most) notes.push(`${which} keeps only its first ${most} ${what}.`);
      return items.slice(0, most);
    }
    const text = clipped(row.text, LONGEST_LINE, which, notes);
    const creatures = atMost(creaturesOfRow({ ...row, text }, to), MOST_CREATURES, 'creatures');
    return {
      id: `row${place + 1}`,
      ...span,
      text,
      creatures: creatures.map((named, at) => ({ id: `named${at + 1}`, ...named })),
      tableIds: atMost(row.tables ?? [], MOST_TABLES, 'tables').map(idOf),
    };
  }

  const record = checked(randomTableSchema, {
    kind: 'randomTable',
    id: idOf(table.name),
    name: table.name,
    dice: table.dice,
    note: clipped(table.note ?? '', LONGEST_LINE, 'Its description', notes),
    rows: table.rows.map(rowOf),
    ...(followsRows(table) && { followsRows: true }),
  });
  for (const name of new Set(table.rows.flatMap(({ creatures }) => creatures ?? []))) {
    if (!to.creatureIdOf(name)) notes.push(`No creature is called “${name}”, so it is only words.`);
  }
  for (const name of table.needs?.filter((each) => !coming.has(each) && !to.prep.has(idOf(each))) ??
    []) {
    notes.push(`It rolls “${name}”, which is not in its file. Import that table too.`);
  }
  return { records: [record], warnings: notes.map((message) => ({ message })) };
}
