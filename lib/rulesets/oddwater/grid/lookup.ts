import { addTo } from '@/lib/engine/grouping';
import { SHEETS } from './grid';
import type { Cell, Column, Row, Sheet } from './sheet';
import { nearest, plain } from './spelling';

export interface Found {
  sheet: Sheet;
  row: Row;
}

const ROWS = new Map<string, Found[]>();
const ROW_NAMES = new Map<string, string>();
const HEADINGS = new Map<string, string>();

for (const sheet of SHEETS) {
  for (const row of sheet.rows) {
    for (const key of [row.name, ...row.synonyms].map(plain)) {
      addTo(ROWS, key, { sheet, row });
      ROW_NAMES.set(key, row.name);
    }
  }
  for (const { label, synonyms = [] } of sheet.columns) {
    for (const key of synonyms.map(plain)) HEADINGS.set(key, HEADINGS.get(key) ?? label);
    HEADINGS.set(plain(label), label);
  }
}

const NOUNS = [...SHEETS.map(({ noun }) => noun), 'Monster', 'Foe', 'Enemy', 'Item', 'Condition'];
const NAME_HEADINGS = new Set(
  NOUNS.flatMap((noun) => [noun, `${noun}s`, `${noun} name`]).map(plain),
);

/** Briar Balm is both a supply and a status, so a name can have more than one row. */
export function rowsNamed(name: string): Found[] {
  return ROWS.get(plain(name)) ?? [];
}

export function nearestRow(name: string): string | undefined {
  return nearest(name, ROW_NAMES);
}

/** A heading may give its unit: "Price (gold)". */
export function plainHeading(heading: string): string {
  return plain(heading.replace(/[([](?:gold|gp|xp|%|percent|turns|basic)[)\]]$/i, ''));
}

export function isNameHeading(heading: string): boolean {
  return NAME_HEADINGS.has(plain(heading));
}

export function isFigureHeading(heading: string): boolean {
  return HEADINGS.has(plainHeading(heading));
}

export function nearestHeading(heading: string): string | undefined {
  return nearest(heading, HEADINGS);
}

/** A column's own label counts before another's synonym. */
export function cellUnder(heading: string, cells: readonly Cell[]): Cell | undefined {
  const key = plainHeading(heading);
  const isSynonym = ({ synonyms = [] }: Column): boolean => synonyms.includes(key);
  return cells.find(({ label }) => plain(label) === key) ?? cells.find(isSynonym);
}
