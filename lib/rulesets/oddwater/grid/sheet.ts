import { ourFigure, type Figure } from '../figures';

/** How a figure is typed and shown. A `die` is dice whose bonus has a column of its own. */
export type Kind =
  | 'number'
  | 'signed'
  | 'percent'
  | 'multiplier'
  | 'dice'
  | 'die'
  | 'element'
  | 'defences'
  | 'callings'
  | 'flag';

export interface Column {
  label: string;
  /** Where its figure is, from its row's path. Blank when the row is itself the figure. */
  field: string;
  kind: Kind;
  /** What it does, in a sentence. */
  hint: string;
  /** Other headings that a paste may give it. */
  synonyms?: string[];
  unit?: 'gold' | 'XP';
  /** What it means to have no figure here: "its die". */
  blank?: string;
}

export interface Cell extends Column {
  path: string;
  rowName: string;
  ours: Figure | null;
}

export interface Row {
  name: string;
  note: string;
  synonyms: string[];
  /** One for each of the sheet's columns. Null where the figure would do nothing. */
  cells: (Cell | null)[];
}

export interface Sheet {
  title: string;
  about: string;
  /** The heading above its names. */
  noun: string;
  columns: Column[];
  rows: Row[];
}

export interface RowPlan {
  name: string;
  path: string;
  note?: string;
  synonyms?: string[];
  /** The fields that would do nothing in this row. */
  without?: string[];
  /** Where this row's cells differ from their columns, by field. */
  differences?: Record<string, Partial<Column>>;
}

function rowOf(plan: RowPlan, columns: Column[]): Row {
  const { name, note = '', synonyms = [], without = [], differences = {} } = plan;
  const cells = columns.map((column) => {
    const path = column.field ? `${plan.path}.${column.field}` : plan.path;
    const ours = ourFigure(path);
    if (ours === undefined || without.includes(column.field)) return null;
    return { ...column, ...differences[column.field], path, rowName: name, ours };
  });
  return { name, note, synonyms, cells };
}

/** A column that no row has a figure for is left out. */
export function sheetOf(plan: Omit<Sheet, 'rows'> & { rows: RowPlan[] }): Sheet {
  const trial = plan.rows.map((row) => rowOf(row, plan.columns));
  const columns = plan.columns.filter((_, place) => trial.some(({ cells }) => cells[place]));
  return { ...plan, columns, rows: plan.rows.map((row) => rowOf(row, columns)) };
}

export function cellsIn(rows: readonly Row[]): Cell[] {
  return rows.flatMap(({ cells }) => cells.filter((cell) => cell !== null));
}

export function cellName({ rowName, label }: Cell): string {
  return `${rowName}, ${label}`;
}
