import { Plugin } from '@tiptap/pm/state';
import type { EditorView } from '@tiptap/pm/view';
import { newRecordId } from '@/lib/client/prep';
import { sameName } from '@/lib/engine/words';
import { SAFE_ADDRESS } from '@/lib/prep/markdown/safe-address';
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

  function handlePaste(view: EditorView, { clipboardData }: ClipboardEvent): boolean {
    if (!clipboardData) return false;
    const { schema, selection, tr } = view.state;
    const [text, html] = [clipboardData.getData('text/plain'), clipboardData.getData('text/html')];
    // Word processors copy a picture of the text along with it.
    if (clipboardData.files.length > 0 && !(text && html)) {
      addImages([...clipboardData.files], selection.to);
      return true;
    }
    if (isShiftDown || selection.$from.parent.type.spec.code) return false;
    if (linkSelection(view, text.trim())) return true;
    // A code editor's HTML is only its colouring.
    if (html && !clipboardData.types.includes('vscode-editor-data')) return false;
    const slice = readPastedMarkdown(text, schema, (target) => idIn(records(), target));
    if (!slice) return false;
    tr.replaceSelection(fitPasted(slice, topLevel, newRecordId));
    view.dispatch(tr.scrollIntoView());
    return true;
  }

  function handleDrop(view: EditorView, event: DragEvent): boolean {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return false;
    const found = view.posAtCoords({ left: event.clientX, top: event.clientY });
    addImages(files, found?.pos ?? view.state.selection.to);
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
