import { Fragment, Slice, type Node, type Schema } from '@tiptap/pm/model';
import { NestingError } from '../markdown';
import { nodeOf } from './document';
import { SAFE_ADDRESS } from '../markdown/safe-address';
import { piecesOf } from './pieces';
import { withSumsKept } from './typed-marks';

function mapNodes(nodes: Fragment, change: (node: Node) => Node): Fragment {
  return Fragment.fromArray(
    nodes.content.map((node) =>
      change(node.isLeaf ? node : node.copy(mapNodes(node.content, change))),
    ),
  );
}

function withAttrs(node: Node, attrs: Node['attrs']): Node {
  return node.type.create({ ...node.attrs, ...attrs }, node.content, node.marks);
}

/** A page has two levels of heading, of which `topLevel` is the higher. */
export function fitLevel(level: number, topLevel: number): number {
  return level <= topLevel ? topLevel : topLevel + 1;
}

/** Makes pasted blocks fit a page: no heading above `topLevel`, and no box with another's id. */
export function fitPasted(slice: Slice, topLevel: number, newId: () => string): Slice {
  const content = mapNodes(slice.content, (node) => {
    if (node.type.name === 'readAloud') return withAttrs(node, { id: newId() });
    if (node.type.name !== 'heading') return node;
    return withAttrs(node, { level: fitLevel(node.attrs.level, topLevel) });
  });
  return new Slice(content, slice.openStart, slice.openEnd);
}

function isPlain(block: Node): boolean {
  const isBare = (child: Node): boolean => child.isText && child.marks.length === 0;
  return block.type.name === 'paragraph' && block.children.every(isBare);
}

/** A link to no known record, or to an unsafe address, is left as words. */
function settleLink(node: Node, idOf: (target: string) => string | undefined): Node {
  const { schema } = node.type;
  if (node.type.name === 'placed') {
    const id = idOf(node.attrs.id);
    return id
      ? withAttrs(node, { id })
      : schema.node('paragraph', null, schema.text(node.attrs.id || ' '));
  }
  const marks = node.marks.filter(
    ({ attrs }) => !('href' in attrs) || SAFE_ADDRESS.test(attrs.href),
  );
  if (node.type.name !== 'recordLink') return node.mark(marks);
  const target = idOf(node.attrs.target);
  if (target) return withAttrs(node, { target }).mark(marks);
  return schema.text(node.attrs.shown || node.attrs.target || ' ', marks);
}

/** Pasted text as formatted blocks, or null if it has no Markdown in it and is not wanted `evenIfPlain`. */
export function readPastedMarkdown(
  text: string,
  schema: Schema,
  idOf: (target: string) => string | undefined,
  { evenIfPlain = false } = {},
): Slice | null {
  try {
    const blocks = piecesOf(withSumsKept(text)).map((piece) => nodeOf(piece, schema));
    if (!evenIfPlain && blocks.every(isPlain)) return null;
    const content = mapNodes(Fragment.fromArray(blocks), (node) => settleLink(node, idOf));
    const opening = (node: Node | null): number => Number(node?.type.name === 'paragraph');
    return new Slice(content, opening(content.firstChild), opening(content.lastChild));
  } catch (fault) {
    if (fault instanceof NestingError) return null;
    throw fault;
  }
}
