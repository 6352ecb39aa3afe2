import { Fragment, Slice, type Node } from '@tiptap/pm/model';
import { Selection, type Transaction } from '@tiptap/pm/state';
import type { NameOf } from '../markdown';
import { clearEachPart, crossesParts, isOneLine, isPart } from './box-parts';

/** All the words of a slice, as `line` can hold them. */
function asOneLine({ content }: Slice, line: Node, nameOf: NameOf): Node[] {
  const { type } = line;
  const words: Node[] = [];
  let isNewLine = false;
  content.descendants((node) => {
    if (!node.isInline || node.type.name === 'hardBreak') return void (isNewLine = true);
    const marks = node.marks.filter((mark) => type.allowsMarkType(mark.type));
    const { shown, target, alt } = node.attrs;
    const text = node.text ?? shown ?? (target ? nameOf(target) : alt);
    if (isNewLine && words.length > 0) words.push(type.schema.text(' '));
    isNewLine = false;
    if (!node.isText && type.contentMatch.matchType(node.type)) words.push(node.mark(marks));
    else if (text) words.push(type.schema.text(text.replace(/\s*[\r\n]\s*/g, ' '), marks));
  });
  return words;
}

/** Gives a node that was cut through whatever it must have, such as a box's title. */
function madeWhole(node: Node): Node {
  if (node.isLeaf || node.isTextblock) return node;
  return node.type.createAndFill(node.attrs, node.children.map(madeWhole)) ?? node;
}

/** Whether a copy holds words of one part alone, with the box round them only as their setting. */
function isOfOnePart({ content, openStart, openEnd }: Slice): boolean {
  if (!content.content.some(isPart)) return true;
  if (content.childCount > 1 || openStart === 0 || openEnd === 0) return false;
  return isOfOnePart(new Slice(content.child(0).content, openStart - 1, openEnd - 1));
}

/** Words copied from several parts stay in a box of their own, where the secret ones stay secret. */
function withWholeBoxes(slice: Slice): Slice {
  const { content, openStart, openEnd } = slice;
  if (isOfOnePart(slice)) return slice;
  return new Slice(
    Fragment.from(content.content.map((node) => (isPart(node) ? madeWhole(node) : node))),
    isPart(content.firstChild!) ? 0 : openStart,
    isPart(content.lastChild!) ? 0 : openEnd,
  );
}

/** Whether a paste here, or of this, needs `pasteByParts`. */
export function touchesParts(selection: Selection, slice: Slice): boolean {
  const { $from } = selection;
  const isInBox = $from.depth > 0 && isPart($from.node(1));
  return isInBox || crossesParts(selection) || !isOfOnePart(slice);
}

/** Pastes over the selection, and never splits a read-aloud or joins two of its parts. */
export function pasteByParts(tr: Transaction, pasted: Slice, nameOf: NameOf): Transaction {
  if (crossesParts(tr.selection)) clearEachPart(tr);
  const { $from, from, to } = tr.selection;
  if (isOneLine($from.parent)) {
    const words = Fragment.from(asOneLine(pasted, $from.parent, nameOf));
    tr.replaceWith(from, to, words);
    return tr.setSelection(Selection.near(tr.doc.resolve(from + words.size)));
  }
  const slice = withWholeBoxes(pasted);
  const isPagePart = (node: Node): boolean =>
    isPart(node) ? !isOfOnePart(slice) : node.type.isInGroup('pagePart');
  if ($from.depth === 0 || !isPart($from.node(1)) || !slice.content.content.some(isPagePart))
    return tr.replaceSelection(slice);
  // A box cannot hold a box or a placed record, so these go below it.
  const blocks = Fragment.from(slice.content.content.map(madeWhole));
  tr.insert($from.after(1), blocks);
  return tr.setSelection(Selection.near(tr.doc.resolve($from.after(1) + blocks.size), -1));
}
