import { formatNumber } from '@/lib/engine/words';
import type { Figure, Figures } from '../figures';
import { CELLS, SECTIONS, SHEETS } from './grid';
import { isHeader, readHeader, type Header, type PasteProblem } from './header';
import { plainHeading, rowsNamed } from './lookup';
import { readCell } from './read-cell';
import { readInGridOrder, readUnderHeader, type Entry } from './read-row';
import type { Sheet } from './sheet';
import { sameFigure, showFigure } from './show-figure';
import { plain } from './spelling';
import { splitLines, type Line } from './split-lines';

export const MOST_CHARACTERS = 100_000;
export const MOST_ROWS = 1000;
const MOST_COLUMNS = 60;

export interface Paste {
  /** Empty if there is any problem: a paste is applied whole or not at all. */
  figures: Figures;
  problems: PasteProblem[];
  /** The lines that were taken for titles, and passed over. */
  titles: number[];
}

type Given = Map<string, { figure: Figure; line: number }>;

const TITLES = [...SHEETS.map(({ title }) => title), ...SECTIONS.map(({ name }) => name)].map(
  plain,
);

function refused(why: string): Paste {
  return { figures: {}, problems: [{ line: null, name: '', column: '', why }], titles: [] };
}

function loneCell({ cells }: Line): string | undefined {
  const filled = cells.filter((cell) => cell !== '');
  return filled.length === 1 ? filled[0] : undefined;
}

/** Words on their own that lead up to a header, or that plainly head a table. */
function isTitle(line: Line, following: Line[], isUnderHeader: boolean): boolean {
  const words = loneCell(line);
  if (words === undefined || isHeader(line) || rowsNamed(words).length > 0) return false;
  if (words.startsWith('#') || TITLES.includes(plain(words))) return true;
  // Under a header it is more likely a row that has lost its commas.
  if (isUnderHeader && /\d/.test(words)) return false;
  const next = following.find((each) => loneCell(each) === undefined || isHeader(each));
  return next !== undefined && isHeader(next);
}

/** Gives the reason if the entry cannot be taken. */
function take(given: Given, { cell, text }: Entry, line: number): string | undefined {
  const reading = readCell(cell, text);
  if ('problem' in reading) return reading.problem;
  for (const [path, figure] of Object.entries(reading.figures)) {
    const earlier = given.get(path);
    if (earlier && !sameFigure(earlier.figure, figure)) {
      const twice = CELLS.get(path) ?? cell;
      const values = `${showFigure(twice, earlier.figure)} on line ${earlier.line}, and ${showFigure(twice, figure)} here`;
      return `${twice.label} is given twice: ${values}.`;
    }
    given.set(path, earlier ?? { figure, line });
  }
  return undefined;
}

/** A column headed Damage is the whole of it, so a bare 1d8 there leaves no room for our bonus. */
function impliedBy({ cell, column }: Entry): Figures {
  const isWhole = cell.kind === 'die' && ['damage', 'dmg'].includes(plainHeading(column));
  return isWhole ? { [cell.path.replace(/die$/, 'damageBonus')]: 0 } : {};
}

/** Reads rows from a spreadsheet, CSV or a Markdown table. `pastedOn` is the sheet in hand, if any. */
export function readPaste(text: string, pastedOn?: Sheet): Paste {
  if (text.length > MOST_CHARACTERS) {
    return refused(`A paste can be ${formatNumber(MOST_CHARACTERS)} characters at most.`);
  }
  const lines = splitLines(text);
  if (lines.length > MOST_ROWS) {
    return refused(`A paste can have ${formatNumber(MOST_ROWS)} rows at most.`);
  }

  const given: Given = new Map();
  const implied: Figures = {};
  const problems: PasteProblem[] = [];
  const titles: number[] = [];
  let header: Header | undefined;
  let near = pastedOn;

  function readRow(line: Line): void {
    const row = header ? readUnderHeader(line, header) : readInGridOrder(line, near);
    const where = { line: line.number, name: row.name };
    near = row.sheet ?? near;
    for (const entry of row.entries) {
      const why = take(given, entry, line.number);
      if (why) problems.push({ ...where, column: entry.column, why });
      Object.assign(implied, impliedBy(entry));
    }
    problems.push(...row.faults.map((fault) => ({ ...where, ...fault })));
  }

  for (const [index, line] of lines.entries()) {
    if (line.cells.findLastIndex((cell) => cell !== '') >= MOST_COLUMNS) {
      const why = `A row can have ${MOST_COLUMNS} cells at most.`;
      problems.push({ line: line.number, name: '', column: '', why });
    } else if (line.hasOpenQuote) {
      const why = 'A quotation mark here is not closed where its cell ends.';
      problems.push({ line: line.number, name: '', column: '', why });
    } else if (isHeader(line)) {
      const reading = readHeader(line);
      header = reading.header;
      problems.push(...reading.problems);
    } else if (isTitle(line, lines.slice(index + 1), header !== undefined)) {
      titles.push(line.number);
    } else if (header?.namePlaces.length !== 0) {
      readRow(line);
    }
  }

  if (problems.length > 0) return { figures: {}, problems, titles };
  const stated = Object.fromEntries([...given].map(([path, { figure }]) => [path, figure]));
  return { figures: { ...implied, ...stated }, problems, titles };
}
