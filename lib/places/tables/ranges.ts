// A row's range, as it is typed and shown.

export interface Span {
  from: number;
  to: number;
}

/** A range that ends here is open: "13+", or "0 or less". */
export const FURTHEST = 1_000_000;

const NUMBER = String.raw`[-−]?\d+`;

/** One total, two with a dash between, or one with an open end. */
export const RANGE_PATTERN = String.raw`(${NUMBER})(?:\s*(?:[-–—−]|to|\.\.)\s*(${NUMBER})|(\+| or (?:more|higher))|( or (?:less|lower)))?`;

const WHOLE_RANGE = new RegExp(`^${RANGE_PATTERN}$`, 'i');

function numberIn(text: string): number {
  // Adding zero turns -0 into 0.
  return Number(text.replace('−', '-')) + 0;
}

/** Percentile dice show 100 as "00", and a d10 shows 10 as "0". */
function upperEndIn(text: string, from: number): number {
  const isTopFace = /^0+$/.test(text) && (from > 0 || text.length > 1);
  return isTopFace && from >= 0 ? 10 ** text.length : numberIn(text);
}

function spanIn([, first = '', second, orMore, orLess]: RegExpExecArray): Span {
  if (second !== undefined)
    return { from: numberIn(first), to: upperEndIn(second, numberIn(first)) };
  const total = upperEndIn(first, 0);
  return { from: orLess ? -FURTHEST : total, to: orMore ? FURTHEST : total };
}

/** Text that is no range gives the reason. */
export function readRange(text: string): Span | string {
  const match = WHOLE_RANGE.exec(text.trim());
  if (!match) return 'Type a total or a range, such as 3, 4-6 or 13+.';
  const span = spanIn(match);
  if (Math.max(Math.abs(span.from), Math.abs(span.to)) > FURTHEST) {
    return 'A range is of whole numbers, from -1,000,000 to 1,000,000.';
  }
  return span.from <= span.to ? span : 'A range runs from its lower number to its higher.';
}

function shown(total: number): string {
  return String(total).replace('-', '−');
}

export function rangeText({ from, to }: Span): string {
  if (from === to) return shown(from);
  if (to >= FURTHEST) return `${shown(from)}+`;
  if (from <= -FURTHEST) return `${shown(to)} or less`;
  return `${shown(from)}${from < 0 ? ' to ' : '–'}${shown(to)}`;
}
