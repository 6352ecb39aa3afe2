import type { Editor } from '@tiptap/core';
import { Plugin } from '@tiptap/pm/state';
import { Decoration, DecorationSet } from '@tiptap/pm/view';
import { buttonLook } from '@/components/ui/button';
import { makeBox } from './page-edits';

function offerButton(editor: Editor): HTMLElement {
  const button = document.createElement('button');
  button.type = 'button';
  button.textContent = 'Make it a read-aloud';
  button.className = `${buttonLook()} absolute top-full right-0 z-10 font-sans select-none`;
  button.addEventListener('mousedown', (event) => event.preventDefault());
  button.addEventListener('click', () => makeBox(editor));
  return button;
}

/** Elsewhere `> ` is how a read-aloud is written, so the quote that the caret is in offers to be one. */
export function quoteOffer(editor: Editor): Plugin {
  return new Plugin({
    props: {
      decorations({ doc, selection: { $from } }) {
        if ($from.depth === 0 || $from.node(1).type.name !== 'blockquote') return null;
        const spec = { key: 'quote-offer', side: -1, stopEvent: () => true };
        const offer = Decoration.widget($from.start(1), () => offerButton(editor), spec);
        return DecorationSet.create(doc, [offer]);
      },
    },
  });
}
