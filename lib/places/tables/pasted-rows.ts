// A list, a spreadsheet's cells or a Markdown table, pasted into the grid.
import { diceProblem } from '@/lib/dice';
import type { RandomTable } from '@/lib/prep/records/random-table';
import { unwrapped } from './pasted-cells';
import { diceFor, readLine, RULE, type Line } from './pasted-lines';
import type { Span } from './ranges';
import { isBlank, newRow, withDice, withRowsAdded } from './row-edits';

/** Fewer bare numbers than this, unless they start from 1, may run on by chance. */
const SURE_RUN = 4;
const HEADING = /^(?:(?:(?:roll|dice):? )?(\d*d(?:\d+|%))|roll|die|dice)(?:[\s,]|$)/i;
const LINE_BREAK = /\r\n?|[\n\u2028\u2029]/;
/** A title, and the heads of the columns. */
const MOST_LINES_ABOVE = 2;

/** A row is plain words, so Markdown's marks would be read out with it. */
function withoutMarks(text: string): string {
  return text
    .replace(/^#+\s+/, '')
    .replace(/(\*\*|`)(\S(?:.*?\S)??)\1/g, '$2')
    .replace(/\[([^[\]]+)\]\(https?:[^()\s]*\)/g, '$1');
}

function cellsOf(line: string): string {
  const text = withoutMarks(line.trim());
  if (RULE.test(text) || /^[|\s]*$/.test(text)) return '';
  if (text.startsWith('|')) return text.replaceAll('|', '\t').trim();
  return text.replace(/^[-*•]\s+/, '');
}

/** Bare numbers are ranges only if they run on from one another, as a d66's do from 16 to 21. */
function areRanged(lines: Line[]): boolean {
  // Copied from a web page or a PDF, a range often has a line to itself, above its words.
  const hasWords =
    lines.some(({ rest }) => rest !== '') || rangedRows(lines).every(({ text }) => text !== '');
  if (!lines[0]?.span || !hasWords) return false;
  const numbered = lines.filter(({ span }) => span);
  if (numbered.length < Math.max(2, lines.length / 2))
    return lines.length === 1 && lines[0].isMarked;
  if (numbered.every(({ isMarked }) => isMarked)) return true;
  const spans = numbered.flatMap(({ span }) => span ?? []);
  if (spans.some(({ from, to }) => from < to) && lines.length === numbered.length) {
    return spans.every(({ from }, place) => place === 0 || from > spans[place - 1]!.from);
  }
  if (spans.length < SURE_RUN && spans[0]?.from !== 1) return false;
  return spans.slice(1).every(({ from }, place) => {
    const { to } = spans[place]!;
    return from === to + 1 || (to % 10 === 6 && from === to + 5);
  });
}

/** A line with no range carries on the one above, as it does when copied from a book. */
function rangedRows(lines: Line[]): (Span & { text: string })[] {
  const rows: (Span & { text: string })[] = [];
  for (const { span, rest, whole } of lines) {
    const above = rows.at(-1);
    if (span) rows.push({ ...span, text: rest });
    else if (above) above.text = `${above.text} ${whole}`.trim();
  }
  return rows;
}

export function linesIn(text: string): string[] {
  return text.split(LINE_BREAK).map(cellsOf).filter(Boolean);
}

/** How many lines at the top are a title or the heads of columns, and so no rows. */
function countAbove(lines: Line[], text: string): number {
  const ruleAt = text.split(LINE_BREAK).findIndex((line) => RULE.test(line));
  const ruled = linesIn(text.split(LINE_BREAK, Math.max(ruleAt, 0)).join('\n'));
  // Some tables put their first row where the heading belongs.
  const isHeaded = !lines[ruled.length - 1]?.span && ruled.length <= MOST_LINES_ABOVE;
  if (ruled.length > 0 && isHeaded) return ruled.length;

  const count = lines.findIndex(({ span }) => span);
  const body = lines.slice(count);
  if (count < 1 || count > MOST_LINES_ABOVE || !areRanged(body)) return 0;
  const isSure =
    lines.slice(0, count).some(({ whole }) => HEADING.test(whole)) ||
    (body.length > 1 && body.every(({ isMarked }) => isMarked)) ||
    body.filter(({ span }) => span).length >= SURE_RUN;
  return isSure ? count : 0;
}

/** The new rows go below this one, or in its place if it is blank. With no such row, at the end. */
export function withPasted(
  table: RandomTable,
  pasted: string,
  rowId: string,
  newId: () => string,
): RandomTable {
  const text = unwrapped(pasted);
  const lines = linesIn(text).map(readLine);
  const above = lines.slice(0, countAbove(lines, text)).map(({ whole }) => whole);
  const stated = above.map((line) => HEADING.exec(line)?.[1]).findLast(Boolean);
  // A title may say when to roll, or be a row after all, so it is kept where it can be seen.
  const titles = above.filter((line, place) => place < above.length - 1 || !HEADING.test(line));
  const note = [table.note, ...titles].filter(Boolean).join(' · ');
  return withLines({ ...table, note }, lines.slice(above.length), stated, rowId, newId);
}

function withLines(
  table: RandomTable,
  body: Line[],
  stated: string | undefined,
  rowId: string,
  newId: () => string,
): RandomTable {
  const at = table.rows.findIndex(({ id }) => id === rowId);
  const isReplaced = table.rows.some((row) => row.id === rowId && isBlank(row));
  const rows = isReplaced ? table.rows.toSpliced(at, 1) : table.rows;
  const place = at < 0 ? rows.length : at + (isReplaced ? 0 : 1);
  const added = (texts: string[]): RandomTable =>
    withRowsAdded(
      { ...table, rows },
      texts.map((each) => newRow(newId(), each)),
      place,
    );
  if (!areRanged(body)) return added(body.map(({ whole }) => whole));

  const ranged = rangedRows(body);
  const isPlainList = ranged.every(({ from, to }, index) => from === index + 1 && to === from);
  // Markdown numbers a list whose every line begins with 1.
  const isAllOnes = ranged.every(({ from, to }) => from === 1 && to === 1);
  if (isAllOnes || (table.followsRows && isPlainList && !stated))
    return added(ranged.map((row) => row.text));

  const all = rows.toSpliced(place, 0, ...ranged.map((row) => ({ ...newRow(newId()), ...row })));
  if (!table.followsRows) return { ...table, rows: all };
  const dice = stated && !diceProblem(stated) ? stated : diceFor(all);
  return withDice({ ...table, rows: all }, dice ?? table.dice);
}
