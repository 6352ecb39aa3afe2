import { expect, test } from 'vitest';
import creatures from '@/content/oddwater/creatures.json';
import house from '@/content/oddwater/house.json';
import { realEdits, reverseOf, unlessChanged } from './changes';
import { CELLS, SHEETS } from './grid';
import { cellUnder, isNameHeading } from './lookup';
import { narrowed } from './narrow';
import { cellsIn } from './sheet';

function figurePaths(value, path) {
  if (typeof value === 'number' || /\.(dice|die)$/.test(path)) return [path];
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, child]) =>
    figurePaths(child, `${path}.${Array.isArray(value) ? child.id : key}`),
  );
}

test('every number and die that we wrote has a cell, but for books and tier overrides', () => {
  const paths = Object.entries({ ...house, creatures })
    .flatMap(([shelf, value]) => figurePaths(value, shelf))
    .filter((path) => !/\.book$|\.overrides\./.test(path));
  expect(paths.length).toBeGreaterThan(300);
  expect(paths.filter((path) => !CELLS.has(path))).toEqual([]);
});

test('each heading and synonym leads to its own cell', () => {
  for (const row of SHEETS.flatMap(({ rows }) => rows)) {
    const cells = cellsIn([row]);
    for (const cell of cells) {
      for (const heading of [cell.label, ...(cell.synonyms ?? [])]) {
        expect(cellUnder(heading, cells), heading).toBe(cell);
        expect(isNameHeading(heading), heading).toBe(false);
      }
    }
  }
});

test('a search finds rows by name or by figure, in every section', () => {
  const titles = (search) => narrowed(SHEETS, search, () => true).map(({ title }) => title);
  expect(titles('TROLL')).toEqual(['Creatures', 'Creatures’ actions']);
  expect(titles('overflow')).toEqual(['Supplies']);
  expect(titles('zzz')).toEqual([]);
});

test('undoing leaves alone a figure that another tab has changed since', () => {
  const before = { a: 1, same: 5 };
  const edits = realEdits({ a: 2, b: 3, c: 4, same: 5, never: null }, before);
  expect(edits).toEqual({ a: 2, b: 3, c: 4 });
  const now = { a: 2, b: 3, c: 99, same: 5 };
  expect(unlessChanged(reverseOf(edits, before), edits, now)).toEqual({ a: 1, b: null });
});
