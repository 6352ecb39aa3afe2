// The ranges down one column of a table.
import { quoted } from '@/lib/engine/words';
import { FURTHEST, rangeText, readRange, type Span } from '@/lib/places/tables/ranges';
import { plainSigns } from '../figures';
import { DATE_CURE, isDayCount, numbersInDate } from './dates';

const LONGEST_RANGE = 40;

/** "1, 2, 3" and "5 or 6". */
function runIn(text: string): Span | undefined {
  const totals = text.split(/ ?(?:,|&|or|and) ?/).map((part) => (part ? Number(part) : NaN));
  const [from = NaN] = totals;
  const isRun = totals.length > 1 && totals.every((total, place) => total === from + place);
  const span = isRun && readRange(`${from}-${totals.at(-1)}`);
  return typeof span === 'object' ? span : undefined;
}

export function spanIn(cell: string): Span | undefined {
  if (cell.length > LONGEST_RANGE || isDayCount(cell)) return undefined;
  const text = plainSigns(cell)
    .toLowerCase()
    .replace(/(?:\.0|[.):%])$/, '')
    .replace('--', '-')
    .replace(/^1,000$|(?<=-)1,000$/, '1000')
    .replace(/^(\d\d ?- ?)0$/, (_, start) => `${start}00`)
    .replace(/^(?:≥|>=) ?(\d+)$|^(\d+) ?(?:\+|(?:or|and) (?:above|over|up))$/, '$1$2+')
    .replace(/^(?:≤|<=|up to) ?(\d+)$|^(\d+) ?(?:-|(?:or|and) (?:below|under))$/, '$1$2 or less')
    .replace(/^< ?(\d+)$/, (_, total) => `${Number(total) - 1} or less`)
    .replace(/^> ?(\d+)$/, (_, total) => `${Number(total) + 1}+`);
  const span = readRange(text);
  return typeof span === 'string' ? runIn(text) : span;
}

export function isRangeCell(cell: string): boolean {
  return Boolean(spanIn(cell) ?? numbersInDate(cell)) || isDayCount(cell);
}

/** A die's top face may be a zero, and a spreadsheet makes one of "00". */
export function withTopFace(span: Span, above: Span | undefined): Span {
  const isTop = span.to === 0 && (above?.to === 9 || above?.to === 99);
  return isTop ? { from: above.to + 1, to: above.to + 1 } : span;
}

/** A date is taken for its two numbers only where they run on from the row above. */
export function readRangeCell(
  cell: string,
  above: Span | undefined,
): { span?: Span; message?: string } {
  const span = spanIn(cell);
  if (span) return { span: withTopFace(span, above) };
  const typed = numbersInDate(cell);
  if (!typed && !isDayCount(cell)) {
    return { message: `${quoted(cell)} is no total or range, so the row is left out.` };
  }
  const cause = `A spreadsheet has turned the range into a date, ${quoted(cell)}.`;
  const [from = 0, to = FURTHEST] = typed ?? [];
  const runsOn = above ? from === above.to + 1 : from === 1 || from === 2;
  if (!runsOn) return { message: `${cause} The row is left out. ${DATE_CURE}` };
  return { span: { from, to }, message: `${cause} It is read as ${rangeText({ from, to })}.` };
}
