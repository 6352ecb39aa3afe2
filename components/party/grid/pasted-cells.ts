import Papa from 'papaparse';
import type { Column, Row } from './hero-row';

/** What other people's sheets call our columns, by a part of the column's key. */
const OTHER_HEADINGS: [key: RegExp, heading: RegExp][] = [
  [/^name$/, /^(character|hero|pc)( name)?$/],
  [/^player$/, /^player name$/],
  [/^calling$/, /^(class|calling)$/],
  [/^level$/, /^lvl?$/],
  [/hp$/i, /^(max )?(hp|hit points)( max)?$/],
  [/^(base)?ac$/i, /^(ac|armou?r class)$/],
  [/^initiative$/, /^init$/],
  [/^passive/, /^(passive perception|pp)$/],
  [/^xp$/, /^(exp|experience)$/],
  [/^coin$/, /^(gold|gp|money)$/],
];

function keyUnder(heading: string, columns: Column[]): string | undefined {
  const words = heading.toLowerCase();
  const [other] = OTHER_HEADINGS.find(([, pattern]) => pattern.test(words)) ?? [];
  return columns.find(({ key, label }) => label.toLowerCase() === words || other?.test(key))?.key;
}

const MOST_WORDS_IN_A_NAME = 6;
const MARKDOWN = /^(?:#{1,6} |> ?\S|---$|```)/;

/** Tabs come from a spreadsheet. Commas or semicolons part cells only if every line has them. */
function cellsOf(text: string): string[][] {
  const whole = text.replace(/[\r\n]+$/, '');
  const lines = whole.split(/\r?\n/).filter((line) => line.trim() !== '');
  const inEvery = (mark: string): boolean => lines.every((line) => line.includes(mark));
  const delimiter = whole.includes('\t') ? undefined : [';', ','].find(inEvery);
  const rows = delimiter
    ? Papa.parse<string[]>(whole, { delimiter }).data
    : whole.split(/\r?\n/).map((line) => line.split('\t'));
  return rows.map((cells) => cells.map((cell) => cell.trim()));
}

/** Whether it is for several cells. "Bram, son of Odo" and "1,200" are each for one. */
export function isSeveralCells(text: string): boolean {
  return /[\t\n]|[,;].*[,;] ?\d{1,3} ?(?:[,;]|$)(?<!^[\d,]+)/.test(text.trim());
}

/** Sentences, or a page of Markdown, which would otherwise make a hero of each line. */
export function isProse(text: string): boolean {
  if (text.includes('\t')) return false;
  const isWordy = (cell: string): boolean => cell.split(/\s+/).length > MOST_WORDS_IN_A_NAME;
  const isSentence = (cells: string[]): boolean => / \p{Ll}+[.!?]$/u.test(cells.at(-1) ?? '');
  return cellsOf(text).some(
    (cells) => MARKDOWN.test(cells[0] ?? '') || isWordy(cells[0] ?? '') || isSentence(cells),
  );
}

interface Pasted {
  rows: Row[];
  /** The headings that no column answers to. */
  leftOut: string[];
}

/** Cells land under their headings if they bring any, and otherwise from the chosen cell on. */
export function withPasted(
  rows: Row[],
  columns: Column[],
  { down, across }: { down: number; across: number },
  text: string,
): Pasted {
  const lines = cellsOf(text);
  const [headings = []] = lines;
  const headed = headings.map((heading) => keyUnder(heading, columns));
  const hasHeadings = headed.includes('name');
  const keys = hasHeadings ? headed : columns.slice(across).map(({ key }) => key);

  const pasted = [...rows];
  for (const [line, cells] of lines.slice(hasHeadings ? 1 : 0).entries()) {
    const row = { ...pasted[down + line] };
    for (const [at, key] of keys.entries()) if (key && at < cells.length) row[key] = cells[at];
    pasted[down + line] = row;
  }
  const leftOut = headings.filter((heading, at) => hasHeadings && heading && !headed[at]);
  return { rows: pasted, leftOut };
}
