import { listOf } from '@/lib/engine/words';
import type { RandomTable, TableRow } from '@/lib/prep/records/random-table';
import { stretchesOf, type Stretch } from './coverage';
import { rangeText } from './ranges';
import { MAX_TABLE_DEPTH, type FindTable } from './roll-table';

export interface TableProblem {
  kind: 'empty' | 'gap' | 'overlap' | 'unreachable' | 'loop' | 'missing';
  /** The row to show it on. Null for a table with no rows. */
  rowId: string | null;
  /** A sentence for the GM. */
  words: string;
}

/** A gap is shown on the row that follows it, or at the end on the highest row. */
function gapsIn({ rows }: RandomTable, stretches: Stretch[]): TableProblem[] {
  const inOrder = rows.toSorted((a, b) => a.from - b.from);
  return stretches
    .filter((stretch) => stretch.rows.length === 0 && stretch.isSure)
    .map((gap) => {
      const row = inOrder.find(({ from }) => from > gap.to) ?? inOrder.at(-1)!;
      return { kind: 'gap', rowId: row.id, words: `Gap: no row for ${rangeText(gap)}.` };
    });
}

/** An overlap is shown on both rows: the one that comes up, and the one that it hides. */
function overlapsIn(stretches: Stretch[]): TableProblem[] {
  const shared = new Map<string, TableProblem>();
  for (const stretch of stretches.filter(({ rows }) => rows.length > 1)) {
    for (const [place, row] of stretch.rows.entries()) {
      if (shared.has(row.id)) continue;
      const other = stretch.rows[place === 0 ? 1 : 0]!;
      const both = { from: Math.max(row.from, other.from), to: Math.min(row.to, other.to) };
      const where =
        place === 0 ? 'a row below. This one comes up' : 'a row above, which comes up instead';
      const words = `Overlap: ${rangeText(both)} is also on ${where}.`;
      shared.set(row.id, { kind: 'overlap', rowId: row.id, words });
    }
  }
  return [...shared.values()];
}

function unreachableIn({ dice, rows }: RandomTable, stretches: Stretch[]): TableProblem[] {
  const reached = new Set(stretches.flatMap((stretch) => stretch.rows));
  return rows
    .filter((row) => !reached.has(row))
    .map((row) => ({
      kind: 'unreachable',
      rowId: row.id,
      words: `${dice} never gives ${rangeText(row)}.`,
    }));
}

/**
 * The names of the tables on the shortest way from this one to the home table. Null if no roll
 * gets there.
 */
function wayBack(startId: string, homeId: string, findTable: FindTable): string[] | null {
  const ways = new Map<string, string[]>([[startId, []]]);
  // A map's loop also visits what is added on the way.
  for (const [id, way] of ways) {
    if (id === homeId) return way;
    const table = findTable(id);
    if (!table || way.length + 1 === MAX_TABLE_DEPTH) continue;
    const onward = [...way, `“${table.name}”`];
    for (const nextId of table.rows.flatMap(({ tableIds }) => tableIds)) {
      if (!ways.has(nextId)) ways.set(nextId, onward);
    }
  }
  return null;
}

function nestingIn(table: RandomTable, findTable: FindTable): TableProblem[] {
  const named = new Set(table.rows.flatMap(({ tableIds }) => tableIds));
  const ways = new Map([...named].map((id) => [id, wayBack(id, table.id, findTable)]));

  function problemOf({ id: rowId, tableIds }: TableRow): TableProblem[] {
    const way = tableIds.map((id) => ways.get(id)).find(Boolean);
    if (way) {
      const through = way.length > 0 ? ` through ${listOf(way)}` : '';
      const words = `The table rolls itself${through}, so a roll stops there.`;
      return [{ kind: 'loop', rowId, words }];
    }
    if (tableIds.every((id) => findTable(id))) return [];
    return [{ kind: 'missing', rowId, words: 'It rolls a table that has been deleted.' }];
  }
  return table.rows.flatMap(problemOf);
}

/** Whatever would stop a roll on this table, or keep one of its rows from coming up. */
export function problemsOf(table: RandomTable, findTable: FindTable): TableProblem[] {
  if (table.rows.length === 0)
    return [{ kind: 'empty', rowId: null, words: 'It has no rows yet.' }];
  const stretches = stretchesOf(table);
  return [
    ...gapsIn(table, stretches),
    ...overlapsIn(stretches),
    ...unreachableIn(table, stretches),
    ...nestingIn(table, findTable),
  ];
}
