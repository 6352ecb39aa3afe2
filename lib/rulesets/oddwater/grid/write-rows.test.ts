import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { CELLS } from './grid';
import { readPaste } from './read-paste';
import { blankCsv, figuresCsv, writeRows } from './write-rows';

const SAMPLES = {
  number: fc.integer({ min: 1, max: 9 }),
  signed: fc.integer({ min: 0, max: 99 }),
  percent: fc.integer({ min: 0, max: 100 }),
  multiplier: fc.integer({ min: 1, max: 1000 }),
  dice: fc.constantFrom('2d6+1', '4', ''),
  die: fc.constantFrom('1d12', '6', '3'),
  element: fc.constantFrom('fire', 'shadow'),
  defences: fc.subarray(['fire', 'frost', 'arcane']),
  callings: fc.subarray(['Knight', 'Sea Witch']),
  flag: fc.boolean(),
};

const entry = fc
  .constantFrom(...CELLS.values())
  .chain(({ path, kind }) => SAMPLES[kind].map((figure) => [path, figure]));

const whole = (figures) => ({ figures, problems: [], titles: [] });

test('any figures come back as they were written, copied or downloaded', () => {
  fc.assert(
    fc.property(fc.array(entry, { maxLength: 25 }), (entries) => {
      const figures = Object.fromEntries(entries);
      expect(readPaste(writeRows(figures))).toEqual(whole(figures));
      expect(readPaste(figuresCsv(figures))).toEqual(whole(figures));
    }),
    { seed: 34, numRuns: 60 },
  );
});

test('the whole grid comes back, and fits in one request', () => {
  const given = [...CELLS.values()].filter(({ ours }) => ours !== null);
  const figures = Object.fromEntries(given.map(({ path, ours }) => [path, ours]));
  expect(readPaste(figuresCsv(figures))).toEqual(whole(figures));
  expect(JSON.stringify(figures).length).toBeLessThan(256 * 1024);
});

test('the blank sheet changes nothing', () => {
  expect(readPaste(blankCsv())).toEqual(whole({}));
});

test('no cell of a download is a formula, and a negative number stays a number', () => {
  const figures = {
    'creatures.troll.attack': -1,
    'statuses.Burning.dice': '-1+1d4',
    'gear.dawn-mail.suits': ['=SUM(A1)'],
    'gear.heron-bow.suits': ['@Ranger'],
  };
  const cells = Papa.parse(figuresCsv(figures), { delimiter: ',' }).data.flat();
  expect(cells.filter((cell) => /^\s*[=+\-@]/.test(cell))).toEqual(['-1']);
  expect(readPaste(figuresCsv(figures))).toEqual(whole(figures));
});
