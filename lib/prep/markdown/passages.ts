// Parsing a long page takes far longer than a keystroke may, so it is parsed a passage at a time.
import type { Nodes, Root } from 'mdast';

type Point = NonNullable<Nodes['position']>['start'];

/** After a blank line, a line that is neither indented nor a list's item closes all above it. */
const FRESH_START = /(?<=\n\n)(?=[^\s\d*+-])/;

/** Fenced code alone can run on over such a line. */
const FENCE_MARKS = /```|~~~/;
const OPENING_FENCE = /^`{3,}(?=[^`]*$)|^~{3,}/;
const CLOSING_FENCE = /^ {0,3}(`+|~+)[ \t]*$/;

/** Only the parser can tell where a fence ends that may be in a list or a quote. */
const NEVER_CLOSED = 'unsure';

/** The marks of the fence that is open after this piece, given the one that was open before it. */
function fenceAfter(piece: string, before: string | undefined): string | undefined {
  let open = before;
  for (const line of piece.split(/[\r\n]/).filter((each) => FENCE_MARKS.test(each))) {
    if (open === undefined) open = OPENING_FENCE.exec(line)?.[0] ?? NEVER_CLOSED;
    else if (CLOSING_FENCE.exec(line)?.[1]?.startsWith(open)) open = undefined;
  }
  return open;
}

/** Pieces that mean the same apart as they do together. */
export function splitPassages(markdown: string): string[] {
  const passages: string[] = [];
  let fence: string | undefined;
  for (const piece of markdown.split(FRESH_START)) {
    passages.push(fence === undefined ? piece : `${passages.pop()}${piece}`);
    fence = fenceAfter(piece, fence);
  }
  return passages;
}

function movedPoint({ line, column, offset = 0 }: Point, origin: Point): Point {
  return { line: line + origin.line - 1, column, offset: offset + (origin.offset ?? 0) };
}

function moved<Node extends Nodes>(node: Node, origin: Point): Node {
  const copy = { ...node };
  if (node.position) {
    const { start, end } = node.position;
    copy.position = { start: movedPoint(start, origin), end: movedPoint(end, origin) };
  }
  if (!('children' in node)) return copy;
  return { ...copy, children: node.children.map((child) => moved(child, origin)) };
}

export function joinTrees(trees: readonly Root[]): Root {
  const start: Point = { line: 1, column: 1, offset: 0 };
  let end = start;
  const children = trees.flatMap((tree) => {
    const placed = moved(tree, end);
    end = placed.position?.end ?? end;
    return placed.children;
  });
  return { type: 'root', children, position: { start, end } };
}
