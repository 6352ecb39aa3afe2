import type { Slice } from '@tiptap/pm/model';
import { Plugin, Selection } from '@tiptap/pm/state';
import type { EditorView } from '@tiptap/pm/view';
import { newRecordId } from '@/lib/client/prep';
import { sameName } from '@/lib/engine/words';
import { SAFE_ADDRESS } from '@/lib/prep/markdown/safe-address';
import { clearEachPart, crossesParts, isOneLine } from '@/lib/prep/document/box-parts';
import { pasteWithComments } from '@/lib/prep/document/paste-comments';
import { pasteByParts, touchesParts } from '@/lib/prep/document/paste-in-box';
import { fitPasted, readPastedMarkdown } from '@/lib/prep/document/pasted';
import type { PrepIndex } from '@/lib/prep/records';
import { cleanHtml } from './clean-html';

export interface PasteSurroundings {
  topLevel: number;
  records(): PrepIndex;
  addImages(files: File[], pos: number): void;
}

function idIn(records: PrepIndex, target: string): string | undefined {
  if (records.has(target)) return target;
  return [...records.values()].find((one) => 'name' in one && sameName(one.name, target))?.id;
}

export function nameIn(records: PrepIndex, id: string): string {
  const record = records.get(id);
  return record && 'name' in record ? record.name : '';
}

/** An address pasted over some words makes them a link. */
function linkSelection({ state, dispatch }: EditorView, text: string): boolean {
  const { from, to, empty, $from } = state.selection;
  const link = state.schema.marks.link!;
  const isAddress = SAFE_ADDRESS.test(text) && !/\s/.test(text);
  if (empty || !isAddress || !$from.parent.type.allowsMarkType(link)) return false;
  dispatch(state.tr.addMark(from, to, link.create({ href: text })));
  return true;
}

export function pasting({ topLevel, records, addImages }: PasteSurroundings): Plugin {
  /** Ctrl+Shift+V pastes the characters as they are. */
  let isShiftDown = false;

  const nameOf = (id: string): string => nameIn(records(), id);
  const idOf = (target: string): string | undefined => idIn(records(), target);

  function blocksIn(markdown: string, { state }: EditorView): Slice | null {
    const slice = readPastedMarkdown(markdown, state.schema, idOf, { evenIfPlain: true });
    return slice && fitPasted(slice, topLevel, newRecordId);
  }

  function markdownIn(data: DataTransfer, { state }: EditorView): Slice | null {
    // A code editor's HTML is only its colouring.
    if (data.getData('text/html') && !data.types.includes('vscode-editor-data')) return null;
    const slice = readPastedMarkdown(data.getData('text/plain'), state.schema, idOf);
    // A title has no list to make of "1. The gate", and would only lose the number.
    const hasBlocks = slice?.content.content.some(({ isTextblock }) => !isTextblock);
    if (!slice || (hasBlocks && isOneLine(state.selection.$from.parent))) return null;
    return fitPasted(slice, topLevel, newRecordId);
  }

  function handlePaste(view: EditorView, { clipboardData }: ClipboardEvent, read: Slice): boolean {
    if (!clipboardData) return false;
    const { selection, tr } = view.state;
    const [text, html] = [clipboardData.getData('text/plain'), clipboardData.getData('text/html')];
    // Word processors copy a picture of the text along with it.
    if (clipboardData.files.length > 0 && !(text && html)) {
      addImages([...clipboardData.files], selection.to);
      return true;
    }
    const isAsItIs = isShiftDown || selection.$from.parent.type.spec.code;
    if (!isAsItIs && linkSelection(view, text.trim())) return true;
    // The plain text of a copy from this editor has lost which of its parts are secret.
    const mayHaveComments = !isAsItIs && !html.includes('data-pm-slice');
    if (mayHaveComments && pasteWithComments(tr, text, (part) => blocksIn(part, view), nameOf)) {
      view.dispatch(tr.scrollIntoView());
      return true;
    }
    const markdown = isAsItIs ? null : markdownIn(clipboardData, view);
    if (!markdown && !touchesParts(selection, read)) return false;
    // Cells pasted into a table are for the table to lay out.
    const isCells = read.content.firstChild?.type.spec.tableRole;
    if (isCells && !crossesParts(selection) && !isOneLine(selection.$from.parent)) return false;
    pasteByParts(tr, markdown ?? read, nameOf);
    view.dispatch(tr.scrollIntoView());
    return true;
  }

  function handleDrop(view: EditorView, event: DragEvent, slice: Slice, isMove: boolean): boolean {
    const files = [...(event.dataTransfer?.files ?? [])];
    const { doc, selection, tr } = view.state;
    const pos = view.posAtCoords({ left: event.clientX, top: event.clientY })?.pos ?? selection.to;
    if (files.length > 0) {
      addImages(files, pos);
      return true;
    }
    if (!touchesParts(Selection.near(doc.resolve(pos)), slice)) return false;
    if (isMove && crossesParts(selection)) clearEachPart(tr);
    else if (isMove) tr.deleteSelection();
    const $pos = tr.doc.resolve(tr.mapping.map(pos));
    tr.setSelection(Selection.findFrom($pos, 1, true) ?? Selection.near($pos));
    // What is left of a box that words were dragged out of keeps its id.
    const dropped = crossesParts(selection) ? fitPasted(slice, topLevel, newRecordId) : slice;
    view.focus();
    view.dispatch(pasteByParts(tr, dropped, nameOf));
    return true;
  }

  const watchShift = (_view: EditorView, { shiftKey, key }: KeyboardEvent): void =>
    void (isShiftDown = shiftKey && key !== 'Insert');

  return new Plugin({
    props: {
      handlePaste,
      handleDrop,
      handleDOMEvents: { keydown: watchShift, keyup: watchShift },
      transformPastedHTML: cleanHtml,
      transformPasted: (slice, view) =>
        view.dragging?.move ? slice : fitPasted(slice, topLevel, newRecordId),
    },
  });
}
