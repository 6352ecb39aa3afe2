import { wholeNumberOf } from '../figures';
import { Unreadable, type Found, type Lines, type Source } from '../reading';
import type { GridRow } from '../tables/grid';
import { readSheet } from './sheet';

const SAMPLE = 12;
const UNKNOWN_COLUMNS =
  'It is a spreadsheet, but its columns are not known. Give it a row of heads: Name, Level, AC and HP for a party; Name, CR, AC and HP for creatures; or d20 and Result for a table.';

/** Rows of one width, with a column of figures. Prep would make a page of them. */
function isPlainlySheet(rows: GridRow[]): boolean {
  const [first, ...body] = rows.slice(0, SAMPLE).map(({ cells }) => cells);
  if (!first || first.length < 3 || body.length === 0) return false;
  const holdsFigures = (place: number): boolean =>
    body.every((cells) => wholeNumberOf(cells[place]) !== undefined);
  return (
    body.every(({ length }) => length === first.length) &&
    !first.every((_, place) => holdsFigures(place)) &&
    first.some((_, place) => holdsFigures(place))
  );
}

export function refuseUnknownSheet({ text }: Source, claimed: readonly Lines[]): Found {
  const sheet = claimed.length === 0 && readSheet(text, isPlainlySheet);
  if (sheet && sheet.title === '') throw new Unreadable(UNKNOWN_COLUMNS, sheet.rows[0]?.line);
  return {};
}
