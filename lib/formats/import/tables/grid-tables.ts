// The random tables in a grid, whether it came from Markdown or from a spreadsheet.
import { hasDice, diceProblem } from '@/lib/dice';
import { listOf } from '@/lib/engine/words';
import type { Warning } from '../reading';
import { UNNAMED, type DraftRow, type DraftTable } from './finish-table';
import { isBlankCell, RESULT_HEAD, type Layout, type Part } from './grid-columns';
import { readRangeCell } from './range-cells';
import { diceInHead, readTitle } from './titles';

/** What is known of a grid from the text around it. */
export interface Setting {
  title: string;
  /** For a grid with no title, and no head that would do for one. */
  fallback: string;
  line: number;
  dice?: string;
  /** Whether the text says to roll for each column. */
  isByColumn?: boolean;
}

const COUNT_HEAD =
  /^(?:#|no\.?|number|qty|quantity|count|amount|(?:no\.? |number |# )?appearing)$/i;
/** Columns of which only one applies at a time, or that are mixed and matched. */
const ALTERNATIVE =
  /^(?:day(?:time)?|night(?:time)?|(?:fe)?male|masculine|feminine|(?:first|last|given|family) name|surname|prefix|suffix|spring|summer|autumn|fall|winter|forest|desert|swamp|mountains?|hills|plains|coast|arctic|urban|(?:levels?|tier|part) \d.*|\d+(?:[-–]\d+)?)$/i;

const AMOUNT = /^\d[\dd\s,()+×x*-]*$/i;

function isCount(cell: string): boolean {
  return /^\d{1,3}$/.test(cell) || (cell.length < 20 && !diceProblem(cell) && hasDice(cell));
}

/** "2d4 Goblins · Mood: wary". */
function joined(cells: string[], results: number[], heads: string[]): string {
  const filled = results.filter((place) => cells[place]);
  if (results.length === 1) return cells[filled[0] ?? -1] ?? '';
  const told = filled.filter((place) => !isBlankCell(cells[place] ?? ''));
  const count = told.find((at) => COUNT_HEAD.test(heads[at] ?? '') && isCount(cells[at] ?? ''));
  const subject = results.find((place) => !COUNT_HEAD.test(heads[place] ?? ''));
  const pieces = told
    .filter((place) => place !== count)
    .map((place) => {
      const head = heads[place] ?? '';
      // A bare amount means nothing without its head, and nor does a later column.
      const isSubject = place === subject && !AMOUNT.test(cells[place] ?? '');
      const isPlain = isSubject || head === '' || RESULT_HEAD.test(head);
      return isPlain ? cells[place] : `${head}: ${cells[place]}`;
    });
  return [cells[count ?? -1], pieces.join(' · ')].filter(Boolean).join(' ');
}

function rowsOf({ heads, body, parts }: Layout, part: Part): Pick<DraftTable, 'rows' | 'warnings'> {
  const rows: DraftRow[] = [];
  const warnings: Warning[] = [];
  const sharing = parts.filter(({ results }) => results.includes(part.results[0] ?? -1));
  for (const { line, cells } of body) {
    const range = cells[part.range] ?? '';
    const text = joined(cells, part.results, heads);
    const above = rows.at(-1);
    // A dash in one of several columns of ranges means that the row is not on that table.
    if (range !== '' && (isBlankCell(range) || range === heads[part.range])) continue;
    if (range !== '') {
      const { span, message } = readRangeCell(range, above);
      if (message) warnings.push({ line, message });
      if (span) rows.push({ ...span, text });
    } else if (text !== '' && !sharing.some((other) => cells[other.range])) {
      const fate = above ? 'its words are added to the row above' : 'it is left out';
      warnings.push({ line, message: `The row has no range, so ${fate}.` });
      if (above) above.text = `${above.text} ${text}`;
    }
  }
  return { rows, warnings };
}

function headsOf({ heads }: Layout, { results }: Part): string[] {
  return results.map((place) => heads[place] ?? '');
}

/** Joining loses nothing, so columns are parted only where the source shows that they stand alone. */
function standAlone(heads: string[], { isByColumn }: Setting): boolean {
  if (heads.length < 2 || heads.includes('')) return false;
  return Boolean(isByColumn) || heads.every((head) => ALTERNATIVE.test(head) || diceInHead(head));
}

/** Six rows by six columns, with a d6 for each. */
function asD66({ heads, body }: Layout): DraftRow[] | undefined {
  const faces = '1,2,3,4,5,6';
  if (heads.slice(1).join() !== faces || body.map(({ cells }) => cells[0]).join() !== faces) {
    return undefined;
  }
  return body.flatMap(({ cells }, tens) =>
    heads.slice(1).map((units, at) => {
      const total = (tens + 1) * 10 + Number(units);
      return { from: total, to: total, text: cells[at + 1] ?? '' };
    }),
  );
}

interface Strip extends Pick<DraftTable, 'rows' | 'warnings'> {
  rangeHead: string;
  heads: string[];
}

/** A long table is often printed in two halves, side by side. */
function withHalvesJoined(strips: Strip[]): Strip[] {
  const whole: Strip[] = [];
  for (const strip of strips) {
    const half = whole.find(
      ({ rangeHead, heads, rows }) =>
        [rangeHead, ...heads].join() === [strip.rangeHead, ...strip.heads].join() &&
        rows[0]?.from !== strip.rows[0]?.from,
    );
    if (!half) whole.push(strip);
    else {
      half.rows = half.rows.concat(strip.rows).sort((one, other) => one.from - other.from);
      half.warnings = half.warnings.concat(strip.warnings);
    }
  }
  return whole;
}

function guessesAbout({ numbered }: Layout, { heads }: Strip): Warning[] {
  const named = heads.filter(Boolean);
  return [
    numbered === 'evenly' && 'It has no column of ranges, so each row is as likely as the next.',
    numbered === 'byWeight' && 'Its ranges are worked out from the weights of its rows.',
    named.length > 1 && `The columns ${listOf(named)} are joined, and come up together.`,
  ].flatMap((message) => (message ? { message } : []));
}

export function gridTables(layout: Layout, setting: Setting): DraftTable[] {
  const { line } = setting;
  const titled = readTitle(setting.title);
  const d66 = asD66(layout);
  if (d66) {
    return [{ name: titled.name || setting.fallback, dice: 'd66', line, rows: d66, warnings: [] }];
  }
  const parts = layout.parts.flatMap((part) =>
    standAlone(headsOf(layout, part), setting)
      ? part.results.map((place) => ({ ...part, results: [place] }))
      : part,
  );
  const strips = withHalvesJoined(
    parts.map((part) => ({
      ...rowsOf(layout, part),
      rangeHead: layout.heads[part.range] ?? '',
      heads: headsOf(layout, part),
    })),
  );
  const sharesResults = strips.every(({ heads }) => heads.join() === strips[0]?.heads.join());

  return strips.map((strip) => {
    const [head = ''] = strip.heads;
    const own = readTitle(head).name;
    const label = (sharesResults ? strip.rangeHead : own) || strip.rangeHead;
    const alone = titled.name || (RESULT_HEAD.test(own) ? '' : own) || setting.fallback || UNNAMED;
    const name = strips.length > 1 ? [titled.name, label].filter(Boolean).join(': ') : alone;
    const stated = layout.numbered ? diceInHead(head) : diceInHead(strip.rangeHead);
    // "Effect (lasts 1d10 minutes)" and "The hag poses as…" are part of every row.
    const isTelling = strip.heads.length === 1 && head !== name && /\(.{6}|…|\.\.\./.test(head);
    return {
      name,
      line,
      dice: stated ?? titled.dice ?? setting.dice,
      note: isTelling ? head : undefined,
      rows: strip.rows,
      warnings: [...strip.warnings, ...guessesAbout(layout, strip)],
    };
  });
}
