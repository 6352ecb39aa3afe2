import { isHistoryTransaction } from '@tiptap/pm/history';
import { Plugin } from '@tiptap/pm/state';
import type { EditorView } from '@tiptap/pm/view';
import { notify } from '@/lib/client/notices';
import { clearEachPart, crossesParts, movesWordsBetweenParts } from '@/lib/prep/document/box-parts';
import { FROM_OUTSIDE } from './draft';

/** Puts `text` in place of a selection that crosses parts. False for any other selection. */
function typeOver({ state, dispatch }: EditorView, text = ''): boolean {
  if (!crossesParts(state.selection)) return false;
  const tr = clearEachPart(state.tr);
  dispatch((text ? tr.insertText(text) : tr).scrollIntoView());
  return true;
}

function handleKeyDown(view: EditorView, { key, shiftKey }: KeyboardEvent): boolean {
  const isCut = key === 'Delete' && shiftKey;
  return !isCut && ['Backspace', 'Delete', 'Enter'].includes(key) && typeOver(view);
}

function cut(view: EditorView, event: ClipboardEvent): boolean {
  const { selection } = view.state;
  if (!event.clipboardData || !crossesParts(selection)) return false;
  const { dom, text } = view.serializeForClipboard(selection.content());
  event.clipboardData.setData('text/html', dom.innerHTML);
  event.clipboardData.setData('text/plain', text);
  event.preventDefault();
  return typeOver(view);
}

/** On-screen keyboards and dictation send no keys. */
function beforeinput(view: EditorView, event: InputEvent): boolean {
  const isEdit = event.cancelable && /^(insert|delete)/.test(event.inputType);
  if (!isEdit || !typeOver(view, event.data ?? '')) return false;
  event.preventDefault();
  return true;
}

/** Keeps a read-aloud's secret words and its spoken ones from being joined. */
export function partsApart(): Plugin {
  return new Plugin({
    props: {
      handleKeyDown,
      handleTextInput: (view, _from, _to, text) => typeOver(view, text),
      handleDOMEvents: { cut, beforeinput, compositionstart: (view) => void typeOver(view) },
    },
    // For every other way to the same end, such as a toolbar's button.
    filterTransaction(change) {
      if (!change.docChanged || change.getMeta(FROM_OUTSIDE)) return true;
      if (isHistoryTransaction(change) || !movesWordsBetweenParts(change)) return true;
      notify('That would mix a read-aloud’s spoken words with your own. Edit one part at a time.');
      return false;
    },
  });
}
