// Rows that a spreadsheet saved, or that were copied out of one.
import Papa from 'papaparse';
import { Unreadable, type Lines } from '../reading';
import { filledIn, withoutBlanks, type Grid, type GridRow } from '../tables/grid';
import { isRangeCell } from '../tables/range-cells';

export interface Sheet extends Grid {
  lines: Lines;
  /** What stands between its title and its heads. */
  remarks: string;
  /** What parts its cells. */
  delimiter: string;
  /** The line of a last row that stops before its last cell. */
  cutAt?: number;
  /** The lines of rows that have more cells than the heads and the other rows have. */
  overlong?: Set<number>;
}

const DELIMITERS = ['\t', ';', ','];
const STATED = /^"?sep=(.)"?[\t;,]*(?=\n)/i;
const ABOUT_THE_FILE = /^(?:exported|generated|created|updated|date|source|author|version)\b.*:/i;
const FENCED = /^(\s*)```\w*(\n[^]*\n)```\s*$/;
/** The heads are looked for in so much of the text, under at most so many rows. */
const OPENING = 20_000;
const MOST_ABOVE = 6;
/** What keeps a spreadsheet from making a date or a formula of a cell. */
const KEPT_AS_TEXT = /^="(.*)"$|^'(?=[\d=+@-])([^']*)$/;

function tidyCell(cell: string): string {
  return cell
    .replace(/[０-９]/g, (digit) => digit.normalize('NFKC'))
    .replace(/\s+/g, ' ')
    .trim()
    .replace(KEPT_AS_TEXT, '$1$2');
}

/** A row such as `1,"Help!" she cries` would swallow the rows below it. */
function cellsByLine(text: string, delimiter: string): string[][] {
  return text.split('\n').map((line) => {
    const { data, errors } = Papa.parse<string[]>(line, { delimiter });
    return errors.length > 0 ? line.split(delimiter) : (data[0] ?? []);
  });
}

export function rowsIn(text: string, delimiter: string): { rows: GridRow[]; isOpen: boolean } {
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n' });
  const hasStrayQuotes = errors.some(({ code }) => code === 'InvalidQuotes');
  let next = 1;
  const rows = (hasStrayQuotes ? cellsByLine(text, delimiter) : data).map((cells) => {
    const line = next;
    next += cells.join('').split('\n').length;
    return { line, cells: cells.map(tidyCell) };
  });
  return { rows, isOpen: errors.length > 0 && !hasStrayQuotes };
}

function cutLine(rows: GridRow[], text: string, delimiter: string): number | undefined {
  // A paste loses the tabs at its end.
  if (delimiter === '\t' || text.endsWith('\n')) return undefined;
  const filled = rows.filter((row) => filledIn(row).length > 0);
  const [width = 0, last] = [filled[0]?.cells.length, filled.at(-1)];
  const short = filled.filter(({ cells }) => cells.length < width);
  return short.length === 1 && short[0] === last ? last?.line : undefined;
}

function overlongLines([heads, ...body]: GridRow[]): Set<number> {
  const width = heads?.cells.length ?? 0;
  // Some programs end every row but the heads with a delimiter.
  const isPadded = body.every(({ cells }) => cells.length !== width);
  const isOver = ({ cells }: GridRow): boolean =>
    isPadded ? cells.slice(width).some(Boolean) : cells.length > width;
  return new Set(body.filter(isOver).map(({ line }) => line));
}

function titleIn(above: string[][]): Pick<Sheet, 'title' | 'remarks'> {
  const lines = above.map((cells) => cells.join(', ').replace(/^#+ /, ''));
  const title = lines.find((line) => !ABOUT_THE_FILE.test(line)) ?? '';
  return { title, remarks: lines.filter((line) => line !== title).join(' ') };
}

/** Markdown, or prose, may have commas in it too. */
function isMostlyCells(rows: GridRow[]): boolean {
  const filled = rows.filter((row) => filledIn(row).length > 0);
  const isMarkdown = filled.some(({ cells }) => cells.length === 1 && /^#+ /.test(cells[0] ?? ''));
  const parted = filled.filter(({ cells }) => cells.length > 1);
  return !isMarkdown && parted.length >= filled.length / 2;
}

/**
 * The text as a sheet, if one of its first rows passes `opens`. That row comes first, and the
 * title is from above it. Empty rows and columns are gone.
 */
export function readSheet(source: string, opens: (rows: GridRow[]) => boolean): Sheet | undefined {
  const stated = STATED.exec(source)?.[1];
  const text = source.replace(STATED, '').replace(FENCED, '$1$2');
  for (const delimiter of stated ? [stated] : DELIMITERS) {
    if (!text.includes(delimiter)) continue;
    const opening = withoutBlanks(rowsIn(text.slice(0, OPENING), delimiter).rows);
    const at = opening
      .slice(0, MOST_ABOVE + 1)
      .findIndex((row, place) => filledIn(row).length > 1 && opens(opening.slice(place)));
    const above = opening.slice(0, Math.max(at, 0)).map(filledIn);
    // Heads that were passed over are no title: they show that the sheet is of another kind.
    const isUnderHeads =
      isRangeCell(opening[at]?.cells[0] ?? '') && Number(above.at(-1)?.length) > 1;
    if (at < 0 || isUnderHeads || above.some((cells) => /^(?:\||---|>)/.test(cells[0] ?? '')))
      continue;

    const { rows: all, isOpen } = rowsIn(text, delimiter);
    const rows = all.filter(({ line }) => line >= (opening[at]?.line ?? 0));
    if (!isMostlyCells(rows)) continue;
    if (isOpen) {
      const cause = 'It is cut short, or a quotation mark that opens a cell is never closed.';
      throw new Unreadable(cause, rows.at(-1)?.line);
    }
    return {
      ...titleIn(above),
      rows: withoutBlanks(rows),
      lines: [1, source.split('\n').length],
      delimiter,
      overlong: overlongLines(rows),
      cutAt: cutLine(rows, text, delimiter),
    };
  }
  return undefined;
}
