import Papa from 'papaparse';
import { isFigureHeading, isNameHeading, rowsNamed } from './lookup';

export interface Line {
  /** Counted from 1, as an editor counts. */
  number: number;
  cells: string[];
  hasOpenQuote: boolean;
}

/** The least likely to be part of a figure comes first. */
const DELIMITERS = ['\t', '|', ';', ','];
const CODE_FENCE = /^```.*$/gm;
const MARKDOWN_RULE = /^[\s|:]*-[\s|:-]*$/;

function markdownLines(text: string): Line[] {
  return text.split('\n').flatMap((line, index) => {
    if (line.includes('|') && MARKDOWN_RULE.test(line)) return [];
    const cells = line
      .trim()
      .replace(/^\||\|$/g, '')
      .split(/(?<!\\)\|/)
      .map((cell) => cell.trim().replace(/^(\*\*|__|[*_`])(.+)\1$/, '$2'));
    return { number: index + 1, cells, hasOpenQuote: false };
  });
}

function delimitedLines(text: string, delimiter: string): Line[] {
  // People type a space after a comma, and it would hide the quote that follows.
  const source = text.replace(new RegExp(`${delimiter} +"`, 'g'), `${delimiter}"`);
  const lines: Line[] = [];
  let number = 1;
  let start = 0;
  Papa.parse<string[]>(source, {
    delimiter,
    newline: '\n',
    step({ data, errors, meta }) {
      const cells = data.map((cell) => cell.trim());
      lines.push({ number, cells, hasOpenQuote: errors.length > 0 });
      number += source.slice(start, meta.cursor).split('\n').length - 1;
      start = meta.cursor;
    },
  });
  return lines;
}

function startsWithKnownWord({ cells }: Line): boolean {
  const first = cells.find((cell) => cell !== '') ?? '';
  const isKnown = rowsNamed(first).length > 0 || isNameHeading(first) || isFigureHeading(first);
  return isKnown && cells.length > 1;
}

/**
 * Cuts text into cells, and drops the empty lines. Commas stand inside names and numbers too, so
 * the delimiter is the one that uncovers the most names and headings.
 */
export function splitLines(pasted: string): Line[] {
  const text = pasted
    .replace(/^\ufeff/, '')
    .replace(/\r\n?/g, '\n')
    .replace(CODE_FENCE, '');
  const present = DELIMITERS.filter((delimiter) => text.includes(delimiter));
  const [best] = (present.length > 0 ? present : [','])
    .map((each) => (each === '|' ? markdownLines(text) : delimitedLines(text, each)))
    .map((lines) => ({ lines, known: lines.filter(startsWithKnownWord).length }))
    .toSorted((a, b) => b.known - a.known);
  return (best?.lines ?? []).filter(({ cells }) => cells.some((cell) => cell !== ''));
}
