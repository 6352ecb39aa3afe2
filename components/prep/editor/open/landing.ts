import type { Editor } from '@tiptap/core';
import { Selection } from '@tiptap/pm/state';
import type { EditorView } from '@tiptap/pm/view';
import type { Landing } from '../text-host';
import { openLine } from './page-edits';

/**
 * Has `swap` put the editor in the place of the page being read, with the block that was clicked
 * exactly where it was, and puts the caret there.
 */
export function land(
  editor: Editor,
  { index, point, isBelow }: Landing,
  reading: HTMLElement | null,
  swap: () => void,
): void {
  const { view } = editor;
  const was = reading?.children[index]?.getBoundingClientRect();
  swap();
  const { doc, tr } = view.state;
  const start = doc.resolve(0).posAtIndex(Math.min(index, doc.childCount - 1));
  const block = view.nodeDOM(start) as HTMLElement;
  const scroller = view.dom.closest('.overflow-y-auto, main');
  if (was) scroller?.scrollBy(0, block.getBoundingClientRect().top - was.top);
  if (isBelow) return openLine(editor, start + doc.nodeAt(start)!.nodeSize);
  const { left, top } = block.getBoundingClientRect();
  const clicked = point && view.posAtCoords({ left: left + point.x, top: top + point.y });
  const $pos = doc.resolve(clicked?.pos ?? start);
  const caret = Selection.findFrom($pos, 1, true) ?? Selection.near($pos);
  // From the keyboard, the GM most likely means to add to the paragraph.
  const selection = clicked ? caret : Selection.near(doc.resolve(caret.$to.end()), -1);
  view.dispatch(tr.setSelection(selection));
  view.focus();
}

/** Enters what was typed while the editor loaded, key by key, so that `- ` still starts a list. */
export function typeIn(view: EditorView, typed: string): void {
  for (const letter of typed) {
    const { from, to } = view.state.selection;
    const plainly = (): typeof view.state.tr => view.state.tr.insertText(letter);
    const enter = new KeyboardEvent('keydown', { key: 'Enter' });
    const isTaken =
      letter === '\n'
        ? view.someProp('handleKeyDown', (handle) => handle(view, enter)) || true
        : view.someProp('handleTextInput', (handle) => handle(view, from, to, letter, plainly));
    if (!isTaken) view.dispatch(plainly());
  }
}
