// Foundry's RollTable, from its first versions to 13.
import { isFields, type Fields } from '@/lib/engine/fields';
import { FURTHEST, type Span } from '@/lib/places/tables/ranges';
import { MAX_ROWS } from '@/lib/prep/records/random-table';
import { wholeNumberOf } from '../figures';
import type { Found, Warning } from '../reading';
import { byWeight, finishTables, type DraftRow, type DraftTable } from './finish-table';
import { foundryWords, readResult, type Result } from './foundry-results';

export function isRollTable({ name, results, formula }: Fields): boolean {
  if (typeof name !== 'string' || !Array.isArray(results)) return false;
  const isResult = (result: unknown): boolean => isFields(result) && Array.isArray(result.range);
  return typeof formula === 'string' || results.some(isResult);
}

function spanOf({ range }: Fields): Span | undefined {
  const [from, to] = Array.isArray(range) ? range.map(wholeNumberOf) : [];
  if (from === undefined || to === undefined || from > to || from > FURTHEST) return undefined;
  return to < -FURTHEST
    ? undefined
    : { from: Math.max(from, -FURTHEST), to: Math.min(to, FURTHEST) };
}

function weightOf({ weight }: Fields): number {
  return Math.max(wholeNumberOf(weight) ?? 1, 1);
}

function together(span: Span, results: Result[]): DraftRow {
  const [creatures, tables] = [
    results.flatMap((result) => result.creatures),
    results.flatMap((result) => result.tables),
  ];
  return {
    ...span,
    text: results.flatMap(({ text }) => text || []).join(' · '),
    ...(creatures.length > 0 && { creatures }),
    ...(tables.length > 0 && { tables }),
  };
}

/** Foundry draws every result whose range holds the total, where we would take the first. */
function rowsOf(results: (Span & Result)[], warnings: Warning[]): DraftRow[] {
  const inOrder = results.toSorted((one, other) => one.from - other.from);
  const overlaps = inOrder.some(({ from }, at) => from <= (inOrder[at - 1]?.to ?? -Infinity));
  if (!overlaps || results.length > MAX_ROWS) {
    return inOrder.map(({ from, to, ...result }) => together({ from, to }, [result]));
  }
  warnings.push({ message: 'Results whose ranges overlap come up together, so they share a row.' });
  const cuts = [...new Set(results.flatMap(({ from, to }) => [from, to + 1]))].sort(
    (a, b) => a - b,
  );
  return cuts.flatMap((from, place) => {
    const drawn = results.filter((result) => result.from <= from && from <= result.to);
    return drawn.length > 0 ? together({ from, to: (cuts[place + 1] ?? 0) - 1 }, drawn) : [];
  });
}

function draftOf(table: Fields, names: ReadonlyMap<unknown, string>): DraftTable {
  const warnings: Warning[] = [];
  const formula = typeof table.formula === 'string' ? table.formula.trim() : '';
  const all = table.results as unknown[];
  const listed = all.filter(isFields).map((fields) => ({ fields, span: spanOf(fields) }));
  const ranged = listed.flatMap(({ fields, span }) => (span ? { fields, ...span } : []));
  // With no formula, Foundry shares out a die by the weights before it rolls.
  const isWeighted = formula === '' || ranged.length === 0;
  const placed = isWeighted ? byWeight(listed, ({ fields }) => weightOf(fields)) : ranged;
  if (placed.length < all.length) {
    const lost = all.length - placed.length;
    warnings.push({
      message: `Results with no range, or kept in another file, are left out: ${lost}.`,
    });
  }
  if (isWeighted && placed.length > 0) {
    warnings.push({ message: 'Its ranges are worked out from the weights of its results.' });
  }
  if (table.replacement === false) {
    warnings.push({ message: 'In Foundry each result comes up once. Here it can come up again.' });
  }
  const results = placed.map(({ from, to, fields }) => ({
    from,
    to,
    ...readResult(fields, names),
  }));
  return {
    name: table.name as string,
    dice: isWeighted ? undefined : formula.toLowerCase().replaceAll(' ', ''),
    note: foundryWords(table.description, names),
    rows: rowsOf(results, warnings),
    warnings,
  };
}

export function readRollTables(tables: Fields[]): Found {
  const names = new Map<unknown, string>();
  for (const { _id, name } of tables) if (_id) names.set(_id, String(name).trim());
  return finishTables(tables.map((table) => draftOf(table, names)));
}
