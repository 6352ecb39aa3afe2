import { expect, test } from 'vitest';
import { withPasted } from './pasted-rows';
import { problemsOf } from './problems';
import { FURTHEST, rangeText, readRange } from './ranges';
import {
  diceIn,
  newRow,
  newTable,
  spreadEvenly,
  withDice,
  withoutRow,
  withRange,
  withRowMoved,
  withRowsAdded,
} from './row-edits';
import { among, linesOf, tableOf } from './testing/tables';

const rows = (...texts) => texts.map((text) => newRow(text, text));
const listed = (...texts) => withRowsAdded(newTable('t', 'T'), rows(...texts));

let made = 0;
const paste = (text, table = newTable('t', 'T'), rowId = '') =>
  withPasted(table, text, rowId, () => `p${++made}`);

test.each([
  ['3', 3, 3],
  [' 4 – 6 ', 4, 6],
  ['00', 100, 100],
  ['96-00', 96, 100],
  ['00-09', 0, 9],
  ['9-0', 9, 10],
  ['0', 0, 0],
  ['-2--1', -2, -1],
  ['-2-0', -2, 0],
  ['13+', 13, FURTHEST],
  ['1 or less', -FURTHEST, 1],
])('the range %j is read, and is read again as it is shown', (text, from, to) => {
  expect(readRange(text)).toEqual({ from, to });
  expect(readRange(rangeText({ from, to }))).toEqual({ from, to });
});

test.each(['', 'x', '6-4', '1.5', '1-2-3', '9999999'])('%j is no range', (text) => {
  expect(readRange(text)).toMatch(/range/);
});

test('the dice follow the rows until either is set', () => {
  const table = withoutRow(listed('a', 'b', 'c', 'd'), 'b');
  expect([table.dice, ...linesOf(table)]).toEqual(['d3', '1 a', '2 c', '3 d']);
  expect(withRowsAdded(withDice(table, 'd3'), rows('e')).dice).toBe('d3');
  const ranged = withRowsAdded(withRange(table, 'd', { from: 3, to: 5 }), rows('e'));
  expect([ranged.dice, ...linesOf(ranged)]).toEqual(['d3', '1 a', '2 c', '3–5 d', '6 e']);
});

test('66 rows all come up, though a d66 skips totals', () => {
  const table = listed(...Array.from({ length: 66 }, (_, place) => `r${place}`));
  expect(problemsOf(table, among())).toEqual([]);
});

test('a new row takes the next total that the dice give', () => {
  expect(linesOf(withRowsAdded(tableOf('t', 'd66'), rows('a')))).toEqual(['11 a']);
  expect(linesOf(withRowsAdded(tableOf('t', 'd66', '11-16 a'), rows('b')))).toEqual([
    '11–16 a',
    '21 b',
  ]);
});

test('a moved row leaves the ranges in order', () => {
  const table = tableOf('t', 'd6', '1-4 a', '5-6 b');
  expect(linesOf(withRowMoved(table, 'r2', -1))).toEqual(['1–4 b', '5–6 a']);
  expect(withRowMoved(table, 'r1', -1)).toBe(table);
});

test('rows are spread over the totals that there are', () => {
  const spread = (dice) => spreadEvenly(withDice(listed('a', 'b', 'c'), dice));
  expect(linesOf(spread('d20'))).toEqual(['1–7 a', '8–14 b', '15–20 c']);
  expect(linesOf(spread('d66'))).toEqual(['11–26 a', '31–46 b', '51–66 c']);
  expect(spread('d2')).toBe('d2 gives 2 totals, too few for 3 rows.');
  expect(spread('d6!')).toMatch(/too high/);
});

test.each([
  ['\uFEFFFog\r\n\r\n- Rain\r\n', ['d2', '1 Fog', '2 Rain']],
  ['1. Fog\n2) Rain', ['d2', '1 Fog', '2 Rain']],
  ['1. Fog\n1. Rain\n1. Hail', ['d3', '1 Fog', '2 Rain', '3 Hail']],
  ['01–60\tFog\tthick\n61–00\tRain', ['d100', '1–60 Fog · thick', '61–100 Rain']],
  ['2-6 Fog\n7-12 2d4 wolves', ['2d6', '2–6 Fog', '7–12 2d4 wolves']],
  ['1 - 3 Fog\n4 - 4 wolves', ['d4', '1–3 Fog', '4 wolves']],
  ['1 - Fog\n2 - Rain', ['d2', '1 Fog', '2 Rain']],
  ['| d8 | Sky |\n|---|:-:|\n| 1-2 | Fog |\n| 3 | Rain |', ['d8', '1–2 Fog', '3 Rain']],
  ['1 Fog that\nwill not lift\n2 Rain', ['d2', '1 Fog that will not lift', '2 Rain']],
  ['3 goblins\n12 rats', ['d2', '1 3 goblins', '2 12 rats']],
  ['2 goblins\n3 rats', ['d2', '1 2 goblins', '2 3 rats']],
  ['1d4 goblins\n2d6 rats', ['d2', '1 1d4 goblins', '2 2d6 rats']],
  ['10\n20', ['d2', '1 10', '2 20']],
  ['1\nFog\n2\nRain\n3-4\nHail', ['d4', '1 Fog', '2 Rain', '3–4 Hail']],
  ['1\n2\nFog', ['d3', '1 1', '2 2', '3 Fog']],
  ['Sky\nd6 Result\n1 Fog\n2 Rain', ['d6', '1 Fog', '2 Rain']],
  ['Goblins\n1 ogre\n2 trolls', ['d3', '1 Goblins', '2 1 ogre', '3 2 trolls']],
  ['Roll,Sky\n1,"Fog, ""thick"""\n2-4,Rain', ['d4', '1 Fog, "thick"', '2–4 Rain']],
  ['1,000 gp\n2,000 gp', ['d2', '1 1,000 gp', '2 2,000 gp']],
  ['| Sky | Then |\n|-|-|\n| Fog | lost |\n| Rain | wet |', ['d2', '1 Fog · lost', '2 Rain · wet']],
  ['| 1 | Fog |\n|-|-|\n| 2 | Rain |', ['d2', '1 Fog', '2 Rain']],
  [
    '| dice: 1d4 | Sky |\n|-|-|\n| **1** | **A** **fog** |\n| 2-4 | 2d6*10*2 gp |',
    ['1d4', '1 A fog', '2–4 2d6*10*2 gp'],
  ],
])('pasting %j', (text, expected) => {
  const table = paste(text);
  expect([table.dice, ...linesOf(table)]).toEqual(expected);
});

test('a paste takes the place of a blank row, and overwrites nothing', () => {
  const table = withRowsAdded(listed('a', 'z'), [newRow('blank')], 1);
  expect(linesOf(paste('b\nc', table, 'blank'))).toEqual(['1 a', '2 b', '3 c', '4 z']);
  expect(linesOf(paste('b\nc', listed('a', 'z'), 'a'))).toEqual(['1 a', '2 b', '3 c', '4 z']);
  expect(paste('1-2 b\n3-4 c', tableOf('t', 'd20')).dice).toBe('d20');
});

test('a title above the pasted rows is kept in the note', () => {
  const table = paste('## Roll each dawn\nAt sea\n1. Fog\n2. Rain');
  expect([table.note, ...linesOf(table)]).toEqual(['Roll each dawn · At sea', '1 Fog', '2 Rain']);
});

test('a bare number for the dice is a die with that many sides', () => {
  expect(['20', ' 100 ', '2d6'].map(diceIn)).toEqual(['d20', 'd100', '2d6']);
});
