import Papa from 'papaparse';
import { isHeader } from './header';
import { rowsNamed } from './lookup';
import { isBlank, readCell } from './read-cell';
import { MOST_CHARACTERS } from './read-paste';
import type { Cell, Sheet } from './sheet';
import { splitLines, type Line } from './split-lines';

/** Poison is the name of a row, and also a figure in a column of immunities. */
function startsWithName({ cells }: Line, corner: Cell): boolean {
  const first = cells.find((cell) => cell !== '') ?? '';
  const isImmunity = corner.field === 'immunities' && 'figures' in readCell(corner, first);
  return rowsNamed(first).length > 0 && !isImmunity;
}

/**
 * Figures with no names, pasted on a cell, fill right and down from it as in a spreadsheet. This
 * writes their names and headings in, for `readPaste`. Any other text comes back as it was.
 */
export function nameBlock(text: string, sheet: Sheet, corner: Cell): string {
  if (text.length > MOST_CHARACTERS) return text;
  const { data: block } = Papa.parse<string[]>(text.replace(/[\r\n]+$/, ''), { delimiter: '\t' });
  const first = block[0]?.[0] ?? '';
  const isFigure =
    isBlank(first) || /^[+−-]?\d/.test(first) || 'figures' in readCell(corner, first);
  const hasNames = splitLines(text).some((line) => isHeader(line) || startsWithName(line, corner));
  if (!isFigure || hasNames) return text;

  const top = sheet.rows.findIndex(({ cells }) => cells.includes(corner));
  const left = sheet.rows[top]?.cells.indexOf(corner) ?? 0;
  const width = Math.max(...block.map((cells) => cells.length));
  const headings = sheet.columns.slice(left, left + width).map(({ label }) => label);
  const rows = block.map((cells, index) => [sheet.rows[top + index]?.name ?? '', ...cells]);
  return Papa.unparse([[sheet.noun, ...headings], ...rows], { delimiter: '\t', newline: '\n' });
}
