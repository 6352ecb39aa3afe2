import { findParentNode, type Editor, type JSONContent } from '@tiptap/core';
import type { Node } from '@tiptap/pm/model';
import { NodeSelection, Selection, TextSelection, type Transaction } from '@tiptap/pm/state';
import { newRecordId } from '@/lib/client/prep';
import { isSlot } from './fixed-slots';

const LINE: JSONContent = { type: 'paragraph' };

export function isBlankLine(node: Node | null | undefined): boolean {
  return node?.type.name === 'paragraph' && node.childCount === 0;
}

/** The innermost node of this kind that the caret is in. */
export function around(
  name: string,
  { selection }: Pick<Transaction, 'selection'>,
): { node: Node; pos: number } | undefined {
  return findParentNode(({ type }) => type.name === name)(selection);
}

/** Makes a change, and leaves the caret at the position that it returns. */
function change(editor: Editor, make: (tr: Transaction) => number): void {
  const { tr } = editor.state;
  const caret = make(tr);
  editor.view.dispatch(tr.setSelection(Selection.near(tr.doc.resolve(caret))).scrollIntoView());
  editor.view.focus();
}

/**
 * Puts a block in place of the empty line at `pos`, or else under the block there, and returns
 * where it starts. There is always a line to go on typing in below it.
 */
export function putBlock(tr: Transaction, json: JSONContent, pos = tr.selection.to): number {
  const { schema } = tr.doc.type;
  const $pos = tr.doc.resolve(pos);
  const end = $pos.depth > 0 ? $pos.after(1) : pos;
  const start = $pos.depth > 0 && isBlankLine($pos.node(1)) ? $pos.before(1) : end;
  const hasLineBelow = tr.doc.nodeAt(end)?.isTextblock;
  const nodes = [json, ...(hasLineBelow ? [] : [LINE])].map((one) => schema.nodeFromJSON(one));
  tr.replaceWith(start, end, nodes);
  return start;
}

/** Opens an empty line between two top-level blocks, unless one is there. */
export function openLine(editor: Editor, pos: number): void {
  change(editor, (tr) => {
    if (!isBlankLine(tr.doc.nodeAt(pos))) tr.insert(pos, editor.schema.node('paragraph'));
    return pos + 1;
  });
}

export function placeRecord(editor: Editor, id: string, pos?: number): void {
  change(editor, (tr) => {
    const below = putBlock(tr, { type: 'placed', attrs: { id } }, pos) + 1;
    if (!isBlankLine(tr.doc.nodeAt(below))) tr.insert(below, editor.schema.node('paragraph'));
    return below + 1;
  });
}

export function addTable(editor: Editor): void {
  const row = (type: string): JSONContent => ({
    type: 'tableRow',
    content: Array.from({ length: 3 }, () => ({ type, content: [LINE] })),
  });
  const content = ['tableHeader', 'tableCell', 'tableCell'].map(row);
  change(editor, (tr) => putBlock(tr, { type: 'table', content }));
}

/** The top-level blocks that would become a read-aloud's words. */
function proseAt({ doc, selection }: Transaction, takesParagraph: boolean): readonly Node[] {
  const { $from, $to, empty } = selection;
  if ($from.depth === 0) return [];
  const blocks = doc.slice($from.before(1), $to.after(1)).content.content;
  const isProse = ({ type, isTextblock }: Node): boolean =>
    type.name === 'blockquote' ||
    (empty ? takesParagraph && type.name === 'paragraph' : isTextblock);
  if (!blocks.every(isProse)) return [];
  return blocks.flatMap((node) => (node.isTextblock ? [node] : node.children));
}

function putBox(editor: Editor, takesParagraph: boolean): void {
  change(editor, (tr) => {
    const { $from, $to } = tr.selection;
    const [start, end] = [$from.before(1), $to.after(1)];
    const prose = proseAt(tr, takesParagraph);
    const isProse = prose.length > 0;
    const words = isProse ? prose.map((node) => node.toJSON()) : [LINE];
    if (isProse) tr.replaceWith(start, end, editor.schema.node('paragraph'));
    const content = [{ type: 'boxTitle' }, { type: 'boxBody', content: words }];
    const box = { type: 'readAloud', attrs: { id: newRecordId() }, content };
    const at = putBlock(tr, box, isProse ? start + 1 : undefined);
    const bodyEnd = at + tr.doc.nodeAt(at)!.nodeSize - 2;
    return Selection.near(tr.doc.resolve(bodyEnd), -1).from;
  });
}

/** The paragraph or quote that the caret is in becomes its words, or those that are selected. */
export function makeBox(editor: Editor): void {
  putBox(editor, true);
}

/** The same, but a paragraph that only holds the caret stays, with an empty box below it. */
export function addBox(editor: Editor): void {
  putBox(editor, false);
}

function isEmptyBox(node: Node): boolean {
  if (node.type.name !== 'readAloud' || node.attrs.asides !== '[]') return false;
  const cuesCheck = node.children.some(({ attrs }) => attrs.check);
  return !cuesCheck && node.textBetween(0, node.content.size, '', '*').trim() === '';
}

/** A box that was never written in goes, as an empty line does. */
export function dropEmptyBoxes({ state: { doc, tr }, schema, view }: Editor): void {
  doc.forEach((node, pos) => {
    if (!isEmptyBox(node)) return;
    const at = tr.mapping.map(pos);
    tr.replaceWith(at, at + node.nodeSize, schema.node('paragraph'));
  });
  if (tr.docChanged) view.dispatch(tr);
}

export function addLayer(editor: Editor, boxPos: number): void {
  change(editor, (tr) => {
    const box = tr.doc.nodeAt(boxPos)!;
    const at = boxPos + box.child(0).nodeSize + box.child(1).nodeSize;
    tr.insert(at, editor.schema.nodes.layer!.createAndFill()!);
    return at;
  });
}

export function addCue(editor: Editor, boxPos: number): void {
  change(editor, (tr) => {
    const at = boxPos + tr.doc.nodeAt(boxPos)!.nodeSize - 1;
    tr.insert(at, editor.schema.node('cue'));
    return at;
  });
}

/** Swaps the caret's top-level block with its neighbour, which may be a slot's heading. */
export function moveBlock({ state, view }: Editor, step: 1 | -1): boolean {
  const { doc, selection, tr } = state;
  const index = selection.$from.index(0);
  const [block, other] = [doc.maybeChild(index), doc.maybeChild(index + step)];
  const isAtTop = step < 0 && index === 1 && isSlot(other);
  if (!block || !other || isSlot(block) || isAtTop) return true;
  const start = selection.$from.posAtIndex(index, 0);
  const shift = step * other.nodeSize;
  tr.delete(start, start + block.nodeSize).insert(start + shift, block);
  tr.setSelection(
    selection instanceof NodeSelection
      ? NodeSelection.create(tr.doc, selection.from + shift)
      : TextSelection.near(tr.doc.resolve(selection.from + shift)),
  );
  view.dispatch(tr.scrollIntoView());
  return true;
}
