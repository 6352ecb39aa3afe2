// The lines of a table that was written elsewhere, whether it is pasted or imported.
import { RANGE_PATTERN, readRange, type Span } from './ranges';
import { dieOf } from './row-edits';

export interface Line {
  whole: string;
  span: Span | null;
  /** A tab or a mark sets the range apart. With only a space, "2 goblins" may be a count. */
  isMarked: boolean;
  /** What follows the range. */
  rest: string;
}

const RANGED = new RegExp(
  String.raw`^(?<range>${RANGE_PATTERN})(?<mark>\s*\t|[.):,](?!\d)|\s+[-–—|]\s|\s|$)(?<rest>.*)$`,
  'is',
);
/** What stands under the heading of a Markdown table. */
export const RULE = /^(?=.*\|)(?=.*-)[\s|:-]+$/;

function tidied(text: string): string {
  return text.trim().replace(/\s*\t\s*/g, ' · ');
}

export function readLine(text: string): Line {
  const { range = '', mark = '', rest = '' } = RANGED.exec(text)?.groups ?? {};
  const span = readRange(range);
  return {
    whole: tidied(text),
    span: typeof span === 'string' ? null : span,
    isMarked: /[^ ]/.test(mark),
    rest: tidied(rest),
  };
}

/** The dice that give these totals, if any plainly do. */
export function diceFor(spans: Span[]): string | undefined {
  const min = Math.min(...spans.map(({ from }) => from));
  const max = Math.max(...spans.map(({ to }) => to));
  if (min === 11 && max === 66) return 'd66';
  if (min === 1) return max <= 10_000 ? dieOf(max) : undefined;
  return min > 1 && min <= 4 && max % min === 0 && max > min ? `${min}d${max / min}` : undefined;
}
