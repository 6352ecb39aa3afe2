// Obsidian's %%comments%% and HTML's are hidden from whoever reads a note, so they are the GM's.
// Each becomes a paragraph of its own, outside any quote or list that players might be shown.

const GM_NOTE = 'GM’s note:';
const OPENING = /`[^`]*`|%%|<!--+/g;
const FENCE = /^[>\s]*(`{3,}|~{3,})\s*([\w-]*)[^`]*$/;
const QUOTE_MARKS = /^[>\s]*/;
const ONLY_MARKS = /^[>\s]*(?:[-*+]|\d+[.)]|#+)?\s*$/;
const HEADING = /^#{1,6} /;
/** An indented line or a block's id belongs to the block above, though a gap parts them. */
const STARTS_A_BLOCK = /^[^\s^]/;

export interface NumberedLine {
  text: string;
  /** Where it was in the source, from 0. */
  index: number;
}

interface SplitLine extends NumberedLine {
  comments: string[];
  isCode: boolean;
}

export function isGmNote(source: string): boolean {
  return source.startsWith(GM_NOTE);
}

function notesOf(comment: string): string[] {
  return comment
    .split(/\n{2,}/)
    .map((words) => words.replace(/\s+/g, ' ').trim())
    .filter(Boolean)
    .map((words) => `${GM_NOTE} ${words}`);
}

function openingIn(text: string): RegExpExecArray | undefined {
  for (const found of text.matchAll(OPENING)) if (!found[0].startsWith('`')) return found;
  return undefined;
}

/** A comment of several lines leaves one. One that is never closed ends with its paragraph. */
function splitLines(lines: readonly string[]): SplitLine[] {
  const lastWith = (mark: string): number => lines.findLastIndex((line) => line.includes(mark));
  const lastClosing = { '%%': lastWith('%%'), '-->': lastWith('-->') };
  const split: SplitLine[] = [];
  let fence: { marks: string; isCode: boolean } | undefined;

  for (let at = 0; at < lines.length; at++) {
    let rest = lines[at] ?? '';
    const [, marks, language = ''] = FENCE.exec(rest) ?? [];
    const isCode = fence?.isCode ?? false;
    const line: SplitLine = { text: '', index: at, comments: [], isCode };
    // An admonition is prose in a fence.
    if (marks && !fence) fence = { marks, isCode: !language.startsWith('ad-') };
    else if (fence && marks?.startsWith(fence.marks) && !language) fence = undefined;

    for (let found = !isCode && openingIn(rest); found; found = openingIn(rest)) {
      const closing = found[0] === '%%' ? '%%' : '-->';
      line.text += rest.slice(0, found.index);
      rest = rest.slice(found.index + found[0].length);
      const above: string[] = [];
      while (!rest.includes(closing) && (at < lastClosing[closing] || lines[at + 1]?.trim())) {
        above.push(rest);
        rest = (lines[++at] ?? '').replace(QUOTE_MARKS, '');
      }
      const end = rest.includes(closing) ? rest.indexOf(closing) : rest.length;
      line.comments.push([...above, rest.slice(0, end)].join('\n'));
      rest = rest.slice(end + closing.length);
      if (line.text === '' || line.text.endsWith(' ')) rest = rest.trimStart();
    }
    line.text += rest;
    if (line.comments.length > 0) line.text = line.text.trimEnd();
    split.push(line);
  }
  return split;
}

function isOnlyComment({ text, comments }: SplitLine): boolean {
  return comments.length > 0 && ONLY_MARKS.test(text);
}

/** The same lines, with each comment moved to below the block that it was in. */
export function linesWithCommentsApart(lines: readonly string[]): NumberedLine[] {
  const written: NumberedLine[] = [];
  let waiting: NumberedLine[] = [];
  let hasBegun = false;

  function writeNotes(): void {
    for (const { text, index } of waiting) {
      if (written.at(-1)?.text.trim()) written.push({ text: '', index });
      written.push({ text, index }, { text: '', index });
    }
    waiting = [];
  }

  for (const line of splitLines(lines)) {
    const { text, index, comments, isCode } = line;
    if (!isOnlyComment(line)) {
      const isAfterGap = !written.at(-1)?.text.trim() && STARTS_A_BLOCK.test(text);
      // A title has to stay the first line of its note.
      if (hasBegun && !isCode && (isAfterGap || HEADING.test(text))) writeNotes();
      written.push({ text, index });
      hasBegun ||= text.trim() !== '';
    }
    for (const note of comments.flatMap(notesOf)) waiting.push({ text: note, index });
  }
  writeNotes();
  return written;
}

export function withCommentsApart(markdown: string): string {
  const lines = linesWithCommentsApart(markdown.split(/\r\n?|\n/));
  return lines.map(({ text }) => text).join('\n');
}

/** A text without its comments, and the paragraphs that they become. */
export function takeComments(markdown: string): { rest: string; notes: string[] } {
  const lines = splitLines(markdown.split(/\r\n?|\n/));
  return {
    rest: lines.flatMap((line) => (isOnlyComment(line) ? [] : line.text)).join('\n'),
    notes: lines.flatMap(({ comments }) => comments.flatMap(notesOf)),
  };
}
