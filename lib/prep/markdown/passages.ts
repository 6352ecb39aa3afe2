// Parsing a long page takes far longer than a keystroke may, so it is parsed a passage at a time.
import type { Nodes, Root } from 'mdast';

type Point = NonNullable<Nodes['position']>['start'];

/** After a blank line, a line that is neither indented nor a list's item closes all above it. */
const FRESH_START = /(?<=\n\n)(?=[^\s\d*+-])/;

/** Fenced code alone can run on over such a line. */
const FENCE = /```|~~~/;

/** Pieces that mean the same apart as they do together. */
export function splitPassages(markdown: string): string[] {
  const fence = markdown.search(FENCE);
  if (fence < 0) return markdown.split(FRESH_START);
  const above = markdown.slice(0, fence).split(FRESH_START);
  return [...above.slice(0, -1), `${above.at(-1)}${markdown.slice(fence)}`];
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
