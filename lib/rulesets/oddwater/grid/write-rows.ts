import Papa from 'papaparse';
import { BYTE_ORDER_MARK, FORMULA } from '@/lib/formats/spreadsheet';
import type { Figure, Figures } from '../figures';
import { SHEETS } from './grid';
import type { Cell, Sheet } from './sheet';
import { showFigure } from './show-figure';

type Table = (string | number)[][];

/** A number stays a number, so that −1 is not escaped as a formula. */
function written(cell: Cell, figure: Figure | undefined): string | number {
  if (figure === undefined) return '';
  const isPlain = cell.kind === 'number' || cell.kind === 'signed';
  return isPlain && typeof figure === 'number' ? figure : showFigure(cell, figure);
}

function tableOf({ noun, columns, rows }: Sheet, figures: Figures): Table {
  const lines = rows
    .map(({ name, cells }) => [
      name,
      ...cells.map((cell) => (cell ? written(cell, figures[cell.path]) : '')),
    ])
    .filter(([, ...values]) => values.some((value) => value !== ''));
  if (lines.length === 0) return [];
  const isUsed = (_: unknown, place: number): boolean => lines.some((line) => line[place] !== '');
  return [[noun, ...columns.map(({ label }) => label)], ...lines].map((line) =>
    line.filter(isUsed),
  );
}

function joined(tables: Table[], delimiter: string): string {
  return tables
    .filter((table) => table.length > 0)
    .map((table) => `${Papa.unparse(table, { delimiter, escapeFormulae: FORMULA })}\r\n`)
    .join('\r\n');
}

/** The GM's own figures and no others, as `readPaste` reads them: a table for each sheet. */
export function writeRows(figures: Figures, delimiter = '\t'): string {
  return joined(
    SHEETS.map((sheet) => tableOf(sheet, figures)),
    delimiter,
  );
}

export function figuresCsv(figures: Figures): string {
  return BYTE_ORDER_MARK + writeRows(figures, ',');
}

/** Every name and heading with no figures, since any that were pasted back would be the GM's. */
export function blankCsv(): string {
  const tables = SHEETS.map(({ noun, columns, rows }) => [
    [noun, ...columns.map(({ label }) => label)],
    ...rows.map(({ name }) => [name, ...columns.map(() => '')]),
  ]);
  return BYTE_ORDER_MARK + joined(tables, ',');
}
