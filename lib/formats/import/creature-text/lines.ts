import { plainSigns } from '../figures';
import type { Lines } from '../reading';
import { withoutComments, withoutEmphasis, withoutLinks } from './markup';

/** One line of a text, with its markup turned into facts about it. */
export interface Line {
  number: number;
  /** Blank for a line of markup alone. */
  text: string;
  /** A `rule` divides what is round it, a `mark` only dresses it, and `taken` is another reader's. */
  kind: 'words' | 'blank' | 'rule' | 'mark' | 'taken';
  /** How many quotes and Homebrewery boxes it is in. */
  depth: number;
  /** 1 to 6 for a heading. */
  level?: number;
  /** The emphasised words that it opens with, and how many asterisks they had. */
  lead?: string;
  weight?: number;
  isBullet?: boolean;
  cells?: string[];
}

const QUOTES = /^(?: {0,4}>){1,20}/;
const RULE = /^(?:[-_*=] ?){3,200}$|^(?:```|~~~)/;
const MARK = /^(?:\\(?:page|column)\w*.{0,80}|:{1,20}|\^[\w-]{1,40}|\|[ :|-]+|:?-{2,}[ :|-]+)$/i;
const FOOTER = /^(?:\{\{(?:footnote|pageNumber|artist)|<div class=.(?:footnote|pageNumber)|%%)/i;
/** "+ 3)" is the end of some dice that wrapped. */
const BULLET = /^(?:[-+*] (?!\d{1,3}(?:\)| (?:\w+ )?damage))|[•▶►▪●◦‣] ?)/;
const CALLOUT = /^\[![^\]]{1,60}\][+-]? ?/;
const LEAD = /^([*_]{1,3})([^*_]{1,120})[*_]/;
/** A callout's title heads all that is in the callout, whatever headings it holds. */
const CALLOUT_LEVEL = 1;

function lineOf(written: string, number: number, depth: number): Line {
  const bare = written.replace(/\s+/g, ' ').trim();
  const empty = { number, depth, text: '' };
  if (!bare) return { ...empty, kind: 'blank' };
  if (RULE.test(bare)) return { ...empty, kind: 'rule' };
  if (MARK.test(bare) || FOOTER.test(bare)) return { ...empty, kind: 'mark' };

  const [hashes = '', tag] = /^#{1,6}(?!\w{1,6}[.:]? ?\d|at)|^<h([1-6])\b[^<>]*>/i.exec(bare) ?? [];
  const level = CALLOUT.test(bare) ? CALLOUT_LEVEL : Number(tag ?? hashes.length);
  const marked = withoutLinks(bare.slice(hashes.length).replace(CALLOUT, '')).trim();
  const words = marked.replace(BULLET, '');
  const cells = words.startsWith('|') ? cellsOf(words) : undefined;
  const text = cells ? cells.join(' ').trim() : withoutEmphasis(words);
  if (!text) return { ...empty, kind: 'mark' };

  const [, marks = '', lead] = LEAD.exec(words) ?? [];
  return {
    number,
    depth,
    text: level ? text.replace(/ #{1,6}$/, '') : text,
    kind: 'words',
    level: level || undefined,
    lead: lead && withoutEmphasis(lead),
    weight: marks.length,
    isBullet: words !== marked,
    cells,
  };
}

function cellsOf(row: string): string[] {
  return row
    .replace(/^\||\|$/g, '')
    .split('|')
    .map(withoutEmphasis);
}

/** The number of the line that closes a text's front matter, or 0 if it has none. */
export function endOfFrontMatter(rows: readonly string[]): number {
  if (rows[0]?.trim() !== '---' || !/^["']?[\w -]{1,40}["']?:/.test(rows[1] ?? '')) return 0;
  return rows.findIndex((row, at) => at > 0 && row.trim() === '---') + 1;
}

export function linesOf(text: string, claimed: readonly Lines[]): Line[] {
  const rows = withoutComments(text).split('\n');
  const taken = new Uint8Array(rows.length + 1).fill(1, 0, endOfFrontMatter(rows) + 1);
  for (const [from, to] of claimed) taken.fill(1, from, to + 1);

  const lines: Line[] = [];
  let boxes = 0;
  for (const [at, row] of rows.entries()) {
    const number = at + 1;
    if (taken[number]) {
      if (!taken[number - 1] || !taken[number + 1] || at === 0)
        lines.push({ number, text: '', kind: 'taken', depth: 0 });
      continue;
    }
    const quotes = QUOTES.exec(row)?.[0] ?? '';
    const opened = row.split('{{').length - row.split('}}').length;
    const depth = quotes.split('>').length - 1 + boxes + Math.max(opened, 0);
    boxes = Math.max(boxes + opened, 0);
    const written = row.slice(quotes.length);
    const parts = written.trimStart().startsWith('|')
      ? [written.replace(/<br ?\/?>/gi, ' ')]
      : written.split(/<br ?\/?>(?=.)/i);
    for (const part of parts) {
      const [line, before] = [lineOf(part, number, depth), lines.at(-1)];
      const isMoreSpace =
        line.kind === 'blank' && before?.kind === 'blank' && before.depth === depth;
      if (!isMoreSpace) lines.push(runOn(line, before));
    }
  }
  return lines;
}

/** A wrapped line of a quote need not repeat its mark. */
function runOn(line: Line, before: Line | undefined): Line {
  const isWrap = line.kind === 'words' && !line.level && before?.kind === 'words';
  return isWrap && before.depth > line.depth ? { ...line, depth: before.depth } : line;
}

const isSpace = (line: Line | undefined): boolean =>
  line !== undefined && line.kind !== 'words' && line.kind !== 'taken';

/** Where the nearest line with words is, from this place on. It looks only a little way. */
export function wordsFrom(lines: readonly Line[], from: number, step: 1 | -1 = 1): number {
  let at = from;
  while (isSpace(lines[at]) && Math.abs(at - from) < 24) at += step;
  return at;
}

/** The lines from one place to another, with the rules and boxes that frame them. */
export function claimOf(lines: readonly Line[], first: number, last: number): Lines {
  const depth = lines[first]?.depth ?? 0;
  const frames = (line: Line | undefined): boolean =>
    line !== undefined && isSpace(line) && (line.kind !== 'blank' || (depth > 0 && line.depth > 0));
  let [from, to] = [first, last];
  while (frames(lines[from - 1])) from -= 1;
  while (frames(lines[to + 1])) to += 1;
  return [lines[from]?.number ?? 1, lines[to]?.number ?? 1];
}

/** A line's words, for matching. */
export function signsOf(line: Line | undefined): string {
  return plainSigns(line?.text ?? '');
}
