// What spreadsheets and chat windows wrap around a pasted table.
import Papa from 'papaparse';
import { readRange } from './ranges';

const DELIMITERS = ['\t', ';', ','];
const CODE_FENCE = /^```.*$/gm;
/** The rest of "1,200 gp", which is one cell. */
const THOUSANDS = /^\d{3}\b/;

function isRanged([range = '', words]: string[], delimiter: string): boolean {
  if (words === undefined || (delimiter === ',' && THOUSANDS.test(words))) return false;
  return typeof readRange(range) !== 'string';
}

/** Cells copied from a web page have tabs too, and quotes around one of those are speech. */
function hasQuoting(text: string, rows: string[][]): boolean {
  return /""|^"/m.test(text) || rows.flat().some((cell) => /[\t\n]/.test(cell));
}

function cellsBy(delimiter: string, text: string): string[][] | undefined {
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, skipEmptyLines: 'greedy' });
  const ranged = data.filter((cells) => isRanged(cells, delimiter));
  if (errors.length > 0 || ranged.length < Math.max(2, data.length / 2)) return undefined;
  return delimiter !== '\t' || hasQuoting(text, data) ? data : undefined;
}

/** Delimited text comes back with a line for each row, and a tab after its range. */
export function unwrapped(pasted: string): string {
  const text = pasted.replace(/\r\n?/g, '\n').replace(CODE_FENCE, '');
  for (const delimiter of DELIMITERS) {
    const rows = cellsBy(delimiter, text);
    if (!rows) continue;
    const lines = rows.map(([range, ...words]) => `${range}\t${words.join(delimiter)}`);
    return lines.map((line) => line.replace(/\s*\n\s*/g, ' ')).join('\n');
  }
  return text;
}
