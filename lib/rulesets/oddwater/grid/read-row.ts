import { listOf, quoted } from '@/lib/engine/words';
import type { Header, PasteProblem } from './header';
import { cellUnder, isFigureHeading, nearestRow, rowsNamed, type Found } from './lookup';
import { isBlank } from './read-cell';
import { cellsIn, type Cell, type Sheet } from './sheet';
import { didYouMean } from './spelling';
import type { Line } from './split-lines';

/** Some text, and the cell of the grid that it is meant for. */
export interface Entry {
  cell: Cell;
  column: string;
  text: string;
}

export interface RowReading {
  name: string;
  sheet?: Sheet;
  entries: Entry[];
  faults: Pick<PasteProblem, 'column' | 'why'>[];
}

function refused(name: string, why: string): RowReading {
  return { name, entries: [], faults: [{ column: '', why }] };
}

function unknown(name: string): RowReading {
  if (name === '') return refused(name, 'This row has no name.');
  const hasFigures = / [+-]?\d/.test(name);
  const advice = hasFigures ? ' Put a tab or a comma between cells.' : didYouMean(nearestRow(name));
  return refused(name, `Nothing in the grid has this name.${advice}`);
}

/**
 * Makes one cell of a name that came in two: "Veyr, the Sealbound" in CSV with no quotes, or a
 * creature and then its action.
 */
function withWholeName(cells: string[], place: number): string[] {
  for (const count of [3, 2]) {
    const parts = cells.slice(place, place + count);
    const name = parts.join(', ');
    const isSplit = parts.length === count && parts.every((part) => /\p{L}/u.test(part));
    if (isSplit && rowsNamed(name).length > 0) return cells.toSpliced(place, count, name);
  }
  return cells;
}

function addEntry(
  reading: RowReading,
  cell: Cell | null | undefined,
  column: string,
  text: string,
  why: string,
): void {
  if (isBlank(text, cell)) return;
  if (cell) reading.entries.push({ cell, column, text });
  else reading.faults.push({ column, why });
}

function spare(text: string): string {
  return `${quoted(text)} is under no column. In CSV, a cell with a comma needs quotes round it.`;
}

export function readUnderHeader(line: Line, { headings, namePlaces }: Header): RowReading {
  const [namePlace = 0] = namePlaces;
  const isLong = line.cells.length > headings.length;
  const texts = isLong ? withWholeName(line.cells, namePlace) : line.cells;
  const name = namePlaces.flatMap((each) => texts[each] || []).join(': ');
  const found = rowsNamed(name);
  if (found.length === 0) return unknown(name);

  const cells = cellsIn(found.map(({ row }) => row));
  const has = `It has no such figure, only ${listOf([...new Set(cells.map(({ label }) => label))])}.`;
  const reading: RowReading = { name, entries: [], faults: [] };
  texts.forEach((text, index) => {
    const heading = headings[index] ?? '';
    if (namePlaces.includes(index)) return;
    if (heading === '') addEntry(reading, null, '', text, spare(text));
    // An unknown heading has been named once, with its header.
    else if (isFigureHeading(heading))
      addEntry(reading, cellUnder(heading, cells), heading, text, has);
  });
  return reading;
}

function likeliest(found: Found[], near: Sheet | undefined): Found | undefined {
  return found.length === 1 ? found[0] : found.find(({ sheet }) => sheet === near);
}

/** With no header, the cells follow the grid's columns. `near` settles a name that has two rows. */
export function readInGridOrder(line: Line, near: Sheet | undefined): RowReading {
  const start = line.cells.findIndex((cell) => cell !== '');
  const [name = '', ...texts] = withWholeName(line.cells.slice(start), 0);
  const found = rowsNamed(name);
  if (found.length === 0) return unknown(name);
  const { sheet, row } = likeliest(found, near) ?? {};
  if (!sheet || !row) {
    const titles = listOf(found.map((each) => each.sheet.title));
    return refused(
      name,
      `It is in both ${titles}. Add a header row to say which figures these are.`,
    );
  }

  const reading: RowReading = { name, sheet, entries: [], faults: [] };
  texts.forEach((text, index) => {
    const column = sheet.columns[index]?.label ?? '';
    addEntry(
      reading,
      row.cells[index],
      column,
      text,
      column ? 'It has no such figure.' : spare(text),
    );
  });
  return reading;
}
