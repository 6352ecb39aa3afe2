// Each gives the table as it is after one edit in the grid.
import { counted } from '@/lib/engine/words';
import type { RandomTable, TableRow } from '@/lib/prep/records/random-table';
import { oddsOf } from './odds';
import { FURTHEST, type Span } from './ranges';

export function newTable(id: string, name: string): RandomTable {
  return { kind: 'randomTable', id, name, dice: 'd6', rows: [], note: '', followsRows: true };
}

export function newRow(id: string, text = ''): TableRow {
  return { id, from: 1, to: 1, text, creatures: [], tableIds: [], puts: [], treasure: '' };
}

export function isBlank({ text, creatures, tableIds, puts, treasure }: TableRow): boolean {
  return text.trim() + treasure === '' && creatures.length + tableIds.length + puts.length === 0;
}

/** "d66" is two d6 read as tens and units, so 66 even chances are written another way. */
export function dieOf(sides: number): string {
  return sides === 66 ? 'd67rr67' : `d${sides}`;
}

/** Nobody rolls a table on a fixed total, so "20" means d20. */
export function diceIn(typed: string): string {
  return typed.trim().replace(/^\d+$/, 'd$&');
}

/** Numbers the rows from 1, with a side of the die for each, and keeps them so. */
export function followingRows(table: RandomTable): RandomTable {
  const rows = table.rows.map((row, place) => ({ ...row, from: place + 1, to: place + 1 }));
  const dice = rows.length > 0 ? dieOf(rows.length) : table.dice;
  return { ...table, rows, dice, followsRows: true };
}

function withRows(table: RandomTable, rows: TableRow[]): RandomTable {
  return table.followsRows ? followingRows({ ...table, rows }) : { ...table, rows };
}

export function withDice(table: RandomTable, dice: string): RandomTable {
  return { ...table, dice, followsRows: undefined };
}

export function withRow(table: RandomTable, id: string, fields: Partial<TableRow>): RandomTable {
  return { ...table, rows: table.rows.map((row) => (row.id === id ? { ...row, ...fields } : row)) };
}

export function withRange(table: RandomTable, id: string, span: Span): RandomTable {
  const isSame = table.rows.some(
    (row) => row.id === id && row.from === span.from && row.to === span.to,
  );
  return isSame ? table : { ...withRow(table, id, span), followsRows: undefined };
}

/** Each new row takes the next total that the dice can give. */
export function withRowsAdded(
  table: RandomTable,
  added: TableRow[],
  place = table.rows.length,
): RandomTable {
  const odds = oddsOf(table.dice);
  let last = table.rows[place - 1]?.to ?? -FURTHEST;
  const numbered = added.map((row) => {
    const next = odds?.within({ from: last + 1, to: Infinity })?.from ?? last + 1;
    last = Math.min(next, FURTHEST);
    return { ...row, from: last, to: last };
  });
  return withRows(table, table.rows.toSpliced(place, 0, ...numbered));
}

export function withoutRow(table: RandomTable, id: string): RandomTable {
  return withRows(
    table,
    table.rows.filter((row) => row.id !== id),
  );
}

/** The ranges stay where they are, so the table still reads in order. */
export function withRowMoved(table: RandomTable, id: string, step: 1 | -1): RandomTable {
  const place = table.rows.findIndex((row) => row.id === id);
  const [row, other] = [table.rows[place], table.rows[place + step]];
  if (!row || !other) return table;
  const rows = table.rows
    .with(place, { ...other, from: row.from, to: row.to })
    .with(place + step, { ...row, from: other.from, to: other.to });
  return { ...table, rows };
}

/** Gives each row as many totals as the next, and the upper rows any left over. Or says why not. */
export function spreadEvenly(table: RandomTable): RandomTable | string {
  const { dice, rows } = table;
  const odds = oddsOf(dice);
  if (!odds || Math.max(-odds.min, odds.max) > FURTHEST) {
    return `${dice} can go too high to be shared out. Type the ranges, and end with one such as 13+.`;
  }
  const count = odds.totals?.length ?? odds.max - odds.min + 1;
  if (count < rows.length) {
    return `${dice} gives ${counted(count, 'total')}, too few for ${counted(rows.length, 'row')}.`;
  }
  const totalAt = (place: number): number => odds.totals?.[place] ?? odds.min + place;
  const startOf = (place: number): number =>
    place * Math.floor(count / rows.length) + Math.min(place, count % rows.length);
  const spread = rows.map((row, place) => {
    return { ...row, from: totalAt(startOf(place)), to: totalAt(startOf(place + 1) - 1) };
  });
  return { ...table, rows: spread };
}
