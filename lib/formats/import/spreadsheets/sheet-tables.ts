// Random tables in a spreadsheet: one, or several down the sheet, each under its own heads.
import type { Found, Lines, Source } from '../reading';
import { finishTables, type DraftTable } from '../tables/finish-table';
import { filledIn, withoutBlanks, type Grid, type GridRow } from '../tables/grid';
import { isTableHead, layoutOf } from '../tables/grid-columns';
import { gridTables } from '../tables/grid-tables';
import { isRangeCell, spanIn } from '../tables/range-cells';
import { withTablesRolled } from '../tables/rolled-tables';
import { diceInHead, nameOfFile } from '../tables/titles';
import { readSheet, rowsIn, type Sheet } from './sheet';

const ONE_HEAD = /^"?(?:results?|outcomes?|entry|entries)"?\n./i;
const SAMPLE = 12;
const LONGEST_HEAD = 60;
/** "1,200 gp" is one cell of a list. */
const THOUSANDS = /^\d{3}\b/;

function isRanged({ cells: [range = '', words = ''] }: GridRow): boolean {
  return isRangeCell(range) && words !== '' && !THOUSANDS.test(words);
}

function opensTable(rows: GridRow[]): boolean {
  const sample = rows.slice(0, SAMPLE).filter((row) => filledIn(row).length > 1);
  const [first, second, third] = sample;
  if (!first || !second) return false;
  if (isRanged(first)) return isRanged(second) && (spanIn(first.cells[0] ?? '')?.from ?? 1) <= 11;
  if (first.cells.some((cell) => cell.length > LONGEST_HEAD)) return false;
  const layout = layoutOf(sample);
  if (!layout) return false;
  if (layout.numbered) return layout.numbered === 'byWeight';
  return layout.isSure || (third !== undefined && [second, third].every(isRanged));
}

function isHeadRow(row: GridRow, below: GridRow | undefined): boolean {
  if (row.cells.some(isRangeCell) || filledIn(row).length < 2) return false;
  return isTableHead(row) && Boolean(below?.cells.some(isRangeCell));
}

function gridsIn({ title, rows }: Sheet): Grid[] {
  const grids: Grid[] = [];
  rows.forEach((row, place) => {
    const above = grids.at(-1);
    if (!above) return void grids.push({ title, rows: [row] });
    if (!isHeadRow(row, rows[place + 1])) return void above.rows.push(row);
    const [own = '', other] = filledIn(rows[place - 1] ?? row);
    const hasTitle = other === undefined && !isRangeCell(own);
    if (hasTitle) above.rows.pop();
    // Heads come again at the top of each printed page.
    const goesOn = !hasTitle && (spanIn(rows[place + 1]?.cells[0] ?? '')?.from ?? 0) > 3;
    if (!goesOn) grids.push({ title: hasTitle ? own : '', rows: [row] });
  });
  return grids;
}

/** Written by hand, the last cell often has commas and no quotes. */
function withLastCellWhole(rows: GridRow[], delimiter: string): GridRow[] {
  const narrowest = rows.reduce((least, { cells }) => Math.min(least, cells.length), Infinity);
  const first = rows[0]?.cells ?? [];
  const width = Math.max(2, isRangeCell(first[0] ?? '') ? narrowest : first.length);
  return rows.map(({ line, cells }) => {
    const [last = '', ...rest] = cells.slice(width - 1);
    const whole = rest.filter(Boolean).reduce((text, more) => {
      const isSum = /\d/.test(text.slice(-1)) && THOUSANDS.test(more);
      return `${text}${delimiter === '\t' ? ' ·' : delimiter}${isSum ? '' : ' '}${more}`;
    }, last);
    return { line, cells: [...cells.slice(0, width - 1), whole] };
  });
}

function tablesIn(grid: Grid, { delimiter, cutAt, remarks }: Sheet, file: string): DraftTable[] {
  const rows = withoutBlanks(withLastCellWhole(grid.rows, delimiter));
  const layout = layoutOf(rows);
  const line = rows[0]?.line ?? 1;
  if (!layout) return [{ name: grid.title, line, rows: [], warnings: [] }];
  // A file's name says more of its one table than a head such as "Encounter" does.
  const named = nameOfFile(file);
  const title = grid.title && !/^\W*\d*d\d+\W*$/i.test(grid.title) ? grid.title : named;
  const tables = gridTables(layout, { title, fallback: named, line, dice: diceInHead(grid.title) });
  if (cutAt === rows.at(-1)?.line) {
    tables[0]?.warnings.push({ line: cutAt, message: 'The file is cut short in this row.' });
  }
  return tables.map((table) => ({ ...table, note: table.note ?? remarks }));
}

/** One column has no delimiter to show that it is a sheet, so its head must. */
function oneColumn(text: string): Sheet | undefined {
  if (!ONE_HEAD.test(text) || /\n\n./.test(text)) return undefined;
  const { rows } = rowsIn(text, ',');
  const lines: Lines = [1, rows.at(-1)?.line ?? 1];
  const whole = rows.map(({ line, cells }) => ({
    line,
    cells: [cells.filter(Boolean).join(', ')],
  }));
  return { title: '', remarks: '', rows: withoutBlanks(whole), lines, delimiter: ',' };
}

export function readSheetTables({ file, text }: Source, claimed: readonly Lines[]): Found {
  if (claimed.length > 0) return {};
  const sheet = readSheet(text, opensTable) ?? oneColumn(text);
  if (!sheet) return {};
  const drafts = gridsIn(sheet).flatMap((grid) => tablesIn(grid, sheet, file));
  return { ...finishTables(withTablesRolled(drafts)), claimed: [sheet.lines] };
}
