import type { Nodes } from 'mdast';

const MAX_NESTING = 64;

const MAX_MARKS = 2000;
const TOO_MANY_MARKS = 'One paragraph can hold 2,000 brackets and emphasis marks at most.';

const MAX_ITEMS = 10_000;
const TOO_MANY_ITEMS = 'One list or quote can hold 10,000 items or lines at most.';

export class NestingError extends Error {
  constructor(message = `A page can be nested at most ${MAX_NESTING} deep.`) {
    super(message);
    this.name = 'NestingError';
  }
}

const CONTAINER_MARK = /[ \t]*(?:>|(?:[-+*]|\d{1,9}[.)])(?=[ \t]))/y;
const INLINE_MARK = /\\.|[[\]]|\*+|_+|~+/g;
const GAP_OR_RULE = /^[-*_>\s]*$/;
const BULLET = /^[>\s]*[-+*] /;

function containerDepth(line: string): number {
  let depth = 0;
  CONTAINER_MARK.lastIndex = 0;
  while (depth <= MAX_NESTING && CONTAINER_MARK.test(line)) depth += 1;
  // No list marker is wider than this, so a marker so far in lies deeper than the limit.
  const isFarIn = depth > 0 && line.length - line.trimStart().length > MAX_NESTING * 4;
  return isFarIn ? Infinity : depth;
}

/** How many levels a bracket or a run of emphasis marks opens, or closes when negative. */
function levelsOf(mark: string, before = ' ', after = ' '): number {
  if (mark === '[' || mark === ']') return mark === '[' ? 1 : -1;
  const isWord = /[\p{L}\p{N}]/u;
  const opens = !isWord.test(before) && after.trim() !== '';
  const closes = !isWord.test(after) && before.trim() !== '';
  return (Number(opens) - Number(closes)) * Math.ceil(mark.length / 2);
}

/**
 * The parser's time grows with the square of the depth, of a list's length, and of the marks in one
 * paragraph, so this looks before it starts.
 */
export function checkSourceNesting(markdown: string): void {
  let [open, marks, items] = [0, 0, 0];
  for (const line of markdown.split(/\r\n?|\n/)) {
    const depth = containerDepth(line);
    if (depth > MAX_NESTING) throw new NestingError();
    if (depth > 0) items += 1;
    if (items > MAX_ITEMS) throw new NestingError(TOO_MANY_ITEMS);
    const isGap = GAP_OR_RULE.test(line);
    if (isGap || BULLET.test(line)) [open, marks] = [0, 0];
    if (isGap && line.length <= MAX_MARKS) continue;
    for (const { 0: mark, index } of line.matchAll(INLINE_MARK)) {
      if (mark.startsWith('\\')) continue;
      open = Math.max(0, open + levelsOf(mark, line[index - 1], line[index + mark.length]));
      marks += 1;
      if (open > MAX_NESTING) throw new NestingError();
      if (marks > MAX_MARKS) throw new NestingError(TOO_MANY_MARKS);
    }
  }
}

export function checkTreeNesting(node: Nodes, depth = 0): void {
  if (depth > MAX_NESTING) throw new NestingError();
  if (!('children' in node)) return;
  for (const child of node.children) {
    const isLevel = 'children' in child && !['paragraph', 'listItem'].includes(child.type);
    checkTreeNesting(child, isLevel ? depth + 1 : depth);
  }
}
