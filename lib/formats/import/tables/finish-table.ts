// From the rows that were read to a table that can be rolled, with whatever is amiss in it.
import { diceProblem } from '@/lib/dice';
import { clipped } from '@/lib/engine/printed-figures';
import { counted, formatNumber } from '@/lib/engine/words';
import { stretchesOf } from '@/lib/places/tables/coverage';
import { oddsOf } from '@/lib/places/tables/odds';
import { diceFor } from '@/lib/places/tables/pasted-lines';
import { FURTHEST, rangeText, type Span } from '@/lib/places/tables/ranges';
import { dieOf, newRow, newTable } from '@/lib/places/tables/row-edits';
import { MAX_ROWS } from '@/lib/prep/records/random-table';
import type { Found, Warning } from '../reading';
import type { PrintedRow, PrintedTable } from './printed-table';

export type DraftRow = Span & Omit<PrintedRow, 'min' | 'max'>;

export interface DraftTable {
  name: string;
  /** As the source states them. */
  dice?: string;
  note?: string;
  line?: number;
  rows: DraftRow[];
  warnings: Warning[];
}

export const UNNAMED = 'Imported table';
export const USUAL_DICE = new Set([4, 6, 8, 10, 12, 20, 30, 50, 100]);

const LONGEST_NAME = 190;
const LONGEST_DICE = 100;
const MOST_NAMED = 8;

/** Each entry takes as many totals as it weighs, from 1 up. */
export function byWeight<Entry>(
  entries: Entry[],
  weightOf: (entry: Entry) => number,
): (Entry & Span)[] {
  let last = 0;
  return entries.map((entry) => {
    const from = last + 1;
    last += weightOf(entry);
    return { ...entry, from, to: last };
  });
}

function closed({ from, to }: Span): Span {
  return { from: from <= -FURTHEST ? Math.min(1, to) : from, to: to >= FURTHEST ? from : to };
}

function guessDice(rows: Span[]): string {
  const spans = rows.map(closed);
  const min = Math.min(...spans.map(({ from }) => from));
  const max = Math.max(...spans.map(({ to }) => to));
  const isOpen = rows.some(({ to }) => to >= FURTHEST);
  const usual = isOpen && min === 1 && [...USUAL_DICE].find((sides) => sides >= max);
  if (usual) return dieOf(usual);
  const shift = min === 1 ? '' : `${min > 1 ? '+' : ''}${min - 1}`;
  return diceFor(spans) ?? `d${max - min + 1}${shift}`;
}

function diceOf({ dice, rows }: DraftTable, notes: string[]): string {
  if (dice && dice.length <= LONGEST_DICE && !diceProblem(dice)) {
    const sides = Number(/^1?d(\d+)$/.exec(dice)?.[1]);
    if (sides === 66 && rows.some(({ from }) => from === 1)) return dieOf(66);
    const isFromZero = rows.some(({ from }) => from === 0) && rows.every(({ to }) => to < sides);
    if (isFromZero) notes.push(`Its rows are numbered from 0, so it is rolled on ${dice}-1.`);
    return isFromZero ? `${dice}-1` : dice;
  }
  const guess = guessDice(rows);
  const isPlain = USUAL_DICE.has(Number(guess.slice(1))) && rows.every(({ to }) => to < FURTHEST);
  if (dice)
    notes.push(`Its dice, “${dice.slice(0, 40)}”, cannot be rolled here, so it has ${guess}.`);
  else if (!isPlain) notes.push(`It names no dice, so it has ${guess}, to fit its rows.`);
  return guess;
}

/** "19+" on a d20 is 19 to 20, since nothing is added to a roll. */
function withinDice(row: DraftRow, dice: string): DraftRow {
  const { min = -FURTHEST, max = FURTHEST } = oddsOf(dice) ?? {};
  const from = row.from <= -FURTHEST ? Math.max(-FURTHEST, Math.min(min, row.to)) : row.from;
  const to = row.to >= FURTHEST ? Math.min(FURTHEST, Math.max(max, row.from)) : row.to;
  return { ...row, from, to };
}

function spansWords(spans: Span[]): string {
  const more = spans.length > MOST_NAMED ? [`and ${spans.length - MOST_NAMED} more`] : [];
  return [...spans.slice(0, MOST_NAMED).map(rangeText), ...more].join(', ');
}

function coverageNotes(dice: string, spans: Span[]): string[] {
  const rows = spans.map(({ from, to }) => ({ ...newRow(''), from, to }));
  const stretches = stretchesOf({ ...newTable('', ''), dice, rows });
  const gaps = stretches.filter((stretch) => stretch.rows.length === 0 && stretch.isSure);
  const overlaps = stretches.filter((stretch) => stretch.rows.length > 1);
  const reached = new Set(stretches.flatMap((stretch) => stretch.rows));
  const beyond = rows.filter((row) => !reached.has(row));
  const isCut = gaps.length === 1 && gaps[0] === stretches.at(-1);
  return [
    gaps.length > 0 &&
      `Gap: no row for ${spansWords(gaps)}.${isCut ? ' It may be cut short.' : ''}`,
    overlaps.length > 0 &&
      `Overlap: more than one row has ${spansWords(overlaps)}. The upper one comes up.`,
    beyond.length > 0 && `${dice} never gives ${spansWords(beyond)}.`,
  ].filter((note) => note !== false);
}

function faultOf({ rows }: DraftTable): string | undefined {
  if (rows.length === 0) return 'It has no rows.';
  if (rows.length > MAX_ROWS) {
    return `It has ${counted(rows.length, 'row')}, and a table can have ${formatNumber(MAX_ROWS)} at most.`;
  }
  const isFar = rows.some(({ from, to }) => from < -FURTHEST || to > FURTHEST);
  return isFar || diceProblem(guessDice(rows)) ? 'Its totals are too high to roll.' : undefined;
}

function finishTable(draft: DraftTable): { table?: PrintedTable; warnings: Warning[] } {
  const notes: string[] = [];
  const name = clipped(draft.name.trim() || UNNAMED, LONGEST_NAME, 'Its name', notes);
  const warnings = (): Warning[] =>
    [...draft.warnings, ...notes.map((message) => ({ message }))].map((warning) => ({
      ...(draft.line && { line: draft.line }),
      ...warning,
      about: name,
    }));
  const fault = faultOf(draft);
  if (fault) {
    notes.push(`It is left out. ${fault}`);
    return { warnings: warnings() };
  }
  const dice = diceOf(draft, notes);
  const spans = draft.rows.map((row) => withinDice(row, dice));
  notes.push(...coverageNotes(dice, spans));
  const blank = spans.filter(({ text }) => text === '');
  if (blank.length > 0) notes.push(`It has no words for ${spansWords(blank)}.`);
  const rows = spans.map(({ from, to, ...row }) => ({ min: from, max: to, ...row }));
  const table = { name, dice, rows, ...(draft.note && { note: draft.note }) };
  return { table, warnings: warnings() };
}

/** All the tables of one file. */
export function finishTables(drafts: DraftTable[]): Required<Pick<Found, 'tables' | 'warnings'>> {
  const finished = drafts.map(finishTable);
  const tables = finished.flatMap(({ table }) => table ?? []);
  const names = new Set(tables.map(({ name }) => name.toLowerCase()));
  return {
    tables: tables.map((table) => {
      const rolled = new Set(table.rows.flatMap((row) => row.tables ?? []));
      const needs = [...rolled].filter((name) => !names.has(name.toLowerCase()));
      return needs.length > 0 ? { ...table, needs } : table;
    }),
    warnings: finished.flatMap(({ warnings }) => warnings),
  };
}
