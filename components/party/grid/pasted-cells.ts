import type { Column, Row } from './hero-row';

/** What other people's sheets call our columns, by a part of the column's key. */
const OTHER_HEADINGS: [key: RegExp, heading: RegExp][] = [
  [/^name$/, /^(character|hero|pc)( name)?$/],
  [/^player$/, /^player name$/],
  [/^calling$/, /^class$/],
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
  const lines = text
    .replace(/[\r\n]+$/, '')
    .split(/\r?\n/)
    .map((line) => line.split('\t').map((cell) => cell.trim()));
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
