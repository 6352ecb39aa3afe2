import type { Mark, Node } from '@tiptap/pm/model';
import type { PhrasingContent } from 'mdast';

interface Leaf {
  node: PhrasingContent;
  /** Those still to be wrapped round it. */
  marks: readonly Mark[];
}

const WRAPPERS = { bold: 'strong', italic: 'emphasis', strike: 'delete' } as const;

function leafOf(node: Node, isOneLine: boolean): PhrasingContent {
  const { target, shown, placed, url, alt, title } = node.attrs;
  switch (node.type.name) {
    case 'hardBreak':
      return isOneLine ? { type: 'text', value: ' ' } : { type: 'break' };
    case 'recordLink':
      return { type: 'recordLink', target: target || ' ', shown, placed };
    case 'remoteImage':
      return { type: 'image', url, alt, title };
    default: {
      const isCode = node.marks.some(({ type }) => type.name === 'code');
      const value = node.textContent.replaceAll('\0', '').replace(/[\r\n]/g, ' ');
      return { type: isCode ? 'inlineCode' : 'text', value };
    }
  }
}

function isSpace({ node }: Leaf): boolean {
  return node.type === 'break' || (node.type === 'text' && node.value.trim() === '');
}

/** The space at either end of some text becomes a leaf of its own. */
function splitEdges(leaf: Leaf): Leaf[] {
  if (leaf.node.type !== 'text' || isSpace(leaf)) return [leaf];
  const { value } = leaf.node;
  const [start, end] = [value.length - value.trimStart().length, value.trimEnd().length];
  return [value.slice(0, start), value.slice(start, end), value.slice(end)]
    .filter(Boolean)
    .map((part) => ({ ...leaf, node: { type: 'text', value: part } }));
}

/** Where a mark that starts at `from` ends. Markdown cannot end one on a space. */
function endOfMark(leaves: readonly Leaf[], from: number, mark: Mark): number {
  let end = from;
  while (leaves[end] && mark.isInSet(leaves[end]!.marks)) end += 1;
  while (isSpace(leaves[end - 1]!)) end -= 1;
  return end;
}

function wrap(mark: Mark, children: PhrasingContent[]): PhrasingContent {
  const { name } = mark.type;
  if (name === 'link') {
    return { type: 'link', url: mark.attrs.href, title: mark.attrs.title, children };
  }
  return { type: WRAPPERS[name as keyof typeof WRAPPERS], children };
}

/** The mark that runs furthest goes outermost. */
function nest(leaves: readonly Leaf[]): PhrasingContent[] {
  const nodes: PhrasingContent[] = [];
  for (let at = 0; at < leaves.length;) {
    const leaf = leaves[at]!;
    const [outer] = (isSpace(leaf) ? [] : leaf.marks)
      .map((mark) => ({ mark, end: endOfMark(leaves, at, mark) }))
      .sort((a, b) => b.end - a.end);
    const last = nodes.at(-1);
    if (outer) {
      const inner = leaves
        .slice(at, outer.end)
        .map(({ node, marks }) => ({ node, marks: outer.mark.removeFromSet(marks) }));
      nodes.push(wrap(outer.mark, nest(inner)));
    } else if (last?.type === 'text' && leaf.node.type === 'text') last.value += leaf.node.value;
    else nodes.push({ ...leaf.node });
    at = outer?.end ?? at + 1;
  }
  return nodes;
}

/** A textblock's words, without the space at its ends. */
export function writeInline(block: Node, isOneLine = false): PhrasingContent[] {
  const leaves = block.children.flatMap((child) =>
    splitEdges({
      node: leafOf(child, isOneLine),
      marks: child.marks.filter(({ type }) => type.name !== 'code'),
    }),
  );
  const isWords = (leaf: Leaf): boolean => !isSpace(leaf);
  return nest(leaves.slice(leaves.findIndex(isWords), leaves.findLastIndex(isWords) + 1));
}
