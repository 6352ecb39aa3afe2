// Which columns of a grid hold its ranges, and which results go with each.
import { wholeNumberOf } from '../figures';
import { byWeight, USUAL_DICE } from './finish-table';
import type { GridRow } from './grid';
import { isRangeCell, spanIn } from './range-cells';
import { diceInHead, isRollHead } from './titles';

/** A column of ranges, and the columns that it chooses from. */
export interface Part {
  range: number;
  results: number[];
}

export interface Layout {
  heads: string[];
  body: GridRow[];
  parts: Part[];
  /** Whether the grid itself shows that it is rolled on. If not, what is around it must. */
  isSure: boolean;
  /** How ranges were made for a grid that has none. */
  numbered?: 'evenly' | 'byWeight';
}

const MOST_COLUMNS = 60;
const PLAIN_NUMBER_HEAD = /^(?:|#|no\.?|nr\.?|num|number|id|index|results?|value|total)$/i;
/** What is looked up, and never rolled. */
const LOOKED_UP =
  /\b(?:levels?|lvl|cr|dc|scores?|tier|rank|age|year|day|round|hd|xp|hp|ac|page|room|area|session|step|check|challenge)\b/i;
const LOWER_END = /^(?:(?:roll|range)[ _]?)?(?:min|minimum|from|low|start)(?:[ _]roll)?$/i;
const UPPER_END = /^(?:(?:roll|range)[ _]?)?(?:max|maximum|to|high|end)(?:[ _]roll)?$/i;
const WEIGHT_HEAD = /^(?:weights?|weighting|chance|odds|probability|frequency)(?: \(?%\)?)?$/i;
export const RESULT_HEAD =
  /^(?:results?|effects?|outcomes?|text|entry|entries|descriptions?|details?|notes?)$/i;

export function isBlankCell(cell: string): boolean {
  return /^[-–—]?$/.test(cell);
}

function columnOf(body: GridRow[], place: number): string[] {
  return body.map(({ cells }) => cells[place] ?? '').filter((cell) => !isBlankCell(cell));
}

function holdsRanges(body: GridRow[], place: number): boolean {
  const column = columnOf(body, place);
  return column.length > 0 && column.filter(isRangeCell).length >= column.length * 0.6;
}

function runsOn(body: GridRow[], place: number): boolean {
  const spans = columnOf(body, place).map(spanIn);
  return spans.every((span, at) => span?.from === (spans[at - 1]?.to ?? 0) + 1);
}

/** Whether a column runs from 1 to the top of a usual die, with some row that takes several totals. */
function sharesOutADie(body: GridRow[], place: number): boolean {
  const column = columnOf(body, place);
  const top = spanIn(column.at(-1) ?? '')?.to ?? 0;
  return runsOn(body, place) && USUAL_DICE.has(top) && column.length < top;
}

export function isTableHead({ cells }: GridRow): boolean {
  const has = (pattern: RegExp): boolean => cells.some((cell) => pattern.test(cell));
  return cells.some(isRollHead) || has(WEIGHT_HEAD) || (has(LOWER_END) && has(UPPER_END));
}

/** A column each for the two ends becomes one column of ranges. */
function withEndsJoined(rows: GridRow[]): GridRow[] {
  const heads = rows[0]?.cells ?? [];
  const [low = -1, high = -1] = [LOWER_END, UPPER_END].map((end) =>
    heads.findIndex((head) => end.test(head)),
  );
  if (low < 0 || high < 0 || !holdsRanges(rows.slice(1), low)) return rows;
  return rows.map(({ line, cells }, at) => {
    const range = at === 0 ? 'Roll' : [cells[low], cells[high]].filter(Boolean).join('-');
    return { line, cells: [range, ...cells.filter((_, place) => place !== low && place !== high)] };
  });
}

/** A d6 for the tens beside a d6 for the units. The tens may be given once for six rows. */
function withDigitsJoined(rows: GridRow[]): GridRow[] {
  const [first, ...body] = rows;
  const isD6 = (head: string): boolean => /^1?d6$/.test(diceInHead(head) ?? '');
  const hasDigits = body.every(({ cells }) => /^[1-6]?,[1-6]$/.test(cells.slice(0, 2).join()));
  if (!first || body.length <= 6 || !hasDigits || !first.cells.slice(0, 2).every(isD6)) return rows;
  let tens = '';
  const joined = body.map(({ line, cells: [own, units, ...rest] }) => {
    tens = own || tens;
    return { line, cells: [`${tens}${units}`, ...rest] };
  });
  return [{ ...first, cells: ['d66', ...first.cells.slice(2)] }, ...joined];
}

/** Ranges that stand together share the results that follow, and the last may look back. */
function partsOf(ranges: number[], width: number): Part[] {
  const others = [...Array(width).keys()].filter((place) => !ranges.includes(place));
  if (ranges.length === 1) return ranges.map((range) => ({ range, results: others }));
  return ranges.map((range) => {
    const first = others.find((place) => place > range);
    if (first === undefined) return { range, results: others };
    const end = ranges.find((place) => place > first) ?? width;
    return { range, results: others.filter((place) => place >= first && place < end) };
  });
}

function numberedLayout(heads: string[], rows: GridRow[]): Layout {
  const weights = heads.findIndex((head) => WEIGHT_HEAD.test(head));
  const weightOf = ({ cells }: GridRow): number =>
    wholeNumberOf(cells[weights]?.replace(/ ?%$/, '')) ?? 0;
  const isWeighted = rows.every((row) => weightOf(row) > 0);
  const body = byWeight(rows, isWeighted ? weightOf : () => 1).map(({ line, cells, from, to }) => {
    return { line, cells: [`${from}-${to}`, ...cells] };
  });
  const results = [...heads.keys()]
    .filter((place) => !isWeighted || place !== weights)
    .map((place) => place + 1);
  return {
    heads: ['', ...heads],
    body,
    parts: [{ range: 0, results }],
    isSure: false,
    numbered: isWeighted ? 'byWeight' : 'evenly',
  };
}

/** Undefined for a grid that is looked up, such as a class's levels. */
export function layoutOf(gridRows: GridRow[]): Layout | undefined {
  const rows = withDigitsJoined(withEndsJoined(gridRows));
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  if (width > MOST_COLUMNS) return undefined;
  const isHeaded = !isRangeCell(rows[0]?.cells[0] ?? '');
  const heads = Array.from({ length: width }, (_, at) => (isHeaded && rows[0]?.cells[at]) || '');
  const body = isHeaded ? rows.slice(1) : rows;
  const [firstHead = ''] = heads;

  const numeric = [...heads.keys()].filter((place) => holdsRanges(body, place));
  const rolled = numeric.filter((place) => isRollHead(heads[place] ?? ''));
  const shared = numeric.filter((place) => sharesOutADie(body, place));
  const opens = numeric[0] === 0 && !WEIGHT_HEAD.test(firstHead);
  if (rolled.length === 0 && opens && LOOKED_UP.test(firstHead) && shared.length < 2) {
    return undefined;
  }
  const isSure = rolled.length > 0 || (opens && shared.includes(0));
  if (!isSure && !opens) return numberedLayout(heads, body);
  if (!isSure && !PLAIN_NUMBER_HEAD.test(firstHead) && !runsOn(body, 0)) return undefined;
  const main = rolled[0] ?? 0;

  const isTwin = (place: number): boolean => heads[place] === heads[main] && heads[main] !== '';
  const ranges = numeric.filter(
    (place) => place === main || rolled.includes(place) || shared.includes(place) || isTwin(place),
  );
  const parts = partsOf(ranges, width).filter(({ results }) => results.length > 0);
  return parts.length > 0 ? { heads, body, parts, isSure } : undefined;
}
