import type { Node } from '@tiptap/pm/model';
import { Plugin, TextSelection } from '@tiptap/pm/state';
import { notify } from '@/lib/client/notices';
import { FROM_OUTSIDE } from './draft';

export function isSlot(node: Node | null | undefined): boolean {
  return node?.type.name === 'slotHeading';
}

function slotsIn(doc: Node): string {
  return doc.children.flatMap((node) => (isSlot(node) ? node.attrs.name : [])).join('\n');
}

/** No key or paste can take out a slot's heading, and each slot keeps a line to type on. */
export function fixedSlots(): Plugin {
  return new Plugin({
    filterTransaction(change, { doc, selection }) {
      if (!change.docChanged || change.getMeta(FROM_OUTSIDE)) return true;
      if (slotsIn(change.doc) === slotsIn(doc)) return true;
      if (!selection.empty) notify('This page’s headings are fixed. Select under one at a time.');
      return false;
    },
    appendTransaction(changes, before, { doc, tr, schema }) {
      if (!changes.some(({ docChanged }) => docChanged)) return null;
      const caret = changes.reduce((pos, { mapping }) => mapping.map(pos), before.selection.from);
      doc.forEach((node, pos, index) => {
        const next = doc.maybeChild(index + 1);
        if (!isSlot(node) || (next && !isSlot(next))) return;
        const at = tr.mapping.map(pos + 1);
        tr.insert(at, schema.node('paragraph'));
        if (caret === pos + 1) tr.setSelection(TextSelection.create(tr.doc, at + 1));
      });
      return tr.docChanged ? tr : null;
    },
  });
}
