// A list of heroes or of creatures, in a spreadsheet or in a Markdown table.
import { listOf, quoted } from '@/lib/engine/words';
import type { Lines, Source, Warning } from '../reading';
import { filledIn, type Grid } from '../tables/grid';
import { plainRows } from '../tables/markdown-tables';
import { outlineOf } from '../tables/surroundings';
import { columnOf, columnsIn, type Column } from './columns';
import { Entry, type Cell } from './entry';
import { kindOf, kindOfRows, labelsDown, NAMES, type RosterKind } from './roster-kinds';
import { readSheet } from './sheet';

interface Roster extends Grid {
  lines: Lines;
  remarks?: string;
  cutAt?: number;
  overlong?: ReadonlySet<number>;
}

const SUMMING_UP = /^(?:totals?|sum|averages?|avg)\b:?$/i;
const MOST_NAMED = 12;

/** Each hero's or creature's cells, whichever way the grid runs. */
function recordsOf({ rows, title, cutAt, overlong }: Roster, warnings: Warning[]): Cell[][] {
  const [first, ...body] = rows;
  const heads = first?.cells ?? [];
  if (!kindOf(heads, title, true)) {
    const labels = labelsDown(rows);
    return heads.slice(1).map((_, place) =>
      labels.map((head, at) => {
        return { head, text: rows[at]?.cells[place + 1] ?? '', line: rows[at]?.line ?? 0 };
      }),
    );
  }
  return body.flatMap((row) => {
    const { line, cells } = row;
    if (cells.join() === heads.join()) return [];
    const fault =
      (line === cutAt && 'The file is cut short in this row') ||
      ((overlong?.has(line) ?? cells.slice(heads.length).some(Boolean)) &&
        'The row has more cells than there are heads, as when a comma is not in quotes') ||
      (filledIn(row).length === 1 && `${quoted(filledIn(row).join())} has no figures`);
    if (fault) warnings.push({ line, message: `${fault}, so it is left out.` });
    return fault ? [] : [heads.map((head, place) => ({ head, text: cells[place] ?? '', line }))];
  });
}

function unreadWords(heads: string[]): string {
  const more = heads.length > MOST_NAMED ? [`${heads.length - MOST_NAMED} more`] : [];
  return `Not read: ${listOf([...heads.slice(0, MOST_NAMED).map(quoted), ...more])}.`;
}

function readRoster<Printed>(
  roster: Roster,
  read: ReadEntry<Printed>,
  warnings: Warning[],
): Printed[] {
  const records = recordsOf(roster, warnings);
  const heads = records[0]?.map(({ head }) => head) ?? [];
  const columns = columnsIn(heads);
  const naming = [...NAMES, 'player' as const].find((column) => columns.has(column)) ?? 'name';
  const asked = new Set<Column>([naming]);
  const printed = records.flatMap((record) => {
    const cells = new Map([...columns].map(([column, place]) => [column, record[place] as Cell]));
    const { text: name = '', line } = cells.get(naming) ?? {};
    if (name && !SUMMING_UP.test(name)) {
      return read(new Entry(name, cells, warnings, asked), columns) ?? [];
    }
    const cause = name ? `${quoted(name)} only sums up the rest` : 'One has no name';
    warnings.push({ line, message: `${cause}, so it is left out.` });
    return [];
  });
  const taken = new Set([...asked].map((column) => columns.get(column)));
  const unread = heads.flatMap((head, place) =>
    !taken.has(place) && columnOf(head) !== 'id' && records.some((record) => record[place]?.text)
      ? head || 'No head'
      : [],
  );
  const line = roster.rows[0]?.line;
  if (naming === 'player') {
    warnings.push({ line, message: 'It has no column of names, so each hero has the player’s.' });
  }
  if (roster.remarks) unread.push(roster.remarks);
  if (printed.length > 0 && unread.length > 0)
    warnings.push({ line, message: unreadWords(unread) });
  if (roster.rows.length === 1)
    warnings.push({ line, message: 'It has heads, and no rows under them.' });
  return printed;
}

function rostersIn(text: string, kind: RosterKind, claimed: readonly Lines[]): Roster[] {
  const sheet = claimed.length === 0 && readSheet(text, (rows) => !!kindOfRows(rows, '', true));
  if (sheet) return kindOfRows(sheet.rows, sheet.title, true) === kind ? [sheet] : [];
  if (!text.includes('|')) return [];
  const { placed, isBare } = outlineOf(text, claimed);
  return placed.flatMap(({ block, title, lines }) => {
    if (block.kind !== 'table') return [];
    const isAlone = isBare && placed.length === 1;
    const opening = plainRows(block.rows.slice(0, MOST_NAMED));
    const isOwn = opening.length > 1 && kindOfRows(opening, title, isAlone) === kind;
    return isOwn ? { title, lines, rows: plainRows(block.rows) } : [];
  });
}

export type ReadEntry<Printed> = (
  entry: Entry,
  columns: ReadonlyMap<Column, number>,
) => Printed | undefined;

export function readRosters<Printed>(
  { text }: Source,
  claimed: readonly Lines[],
  kind: RosterKind,
  read: ReadEntry<Printed>,
): { printed: Printed[]; warnings: Warning[]; claimed: Lines[] } {
  const warnings: Warning[] = [];
  const rosters = rostersIn(text, kind, claimed);
  const printed = rosters.flatMap((roster) => readRoster(roster, read, warnings));
  return { printed, warnings, claimed: rosters.map(({ lines }) => lines) };
}
