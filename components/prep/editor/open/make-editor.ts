import { Editor, Extension, textblockTypeInputRule } from '@tiptap/core';
import clsx from 'clsx';
import { fitLevel } from '@/lib/prep/document/pasted';
import { pageExtensions } from '@/lib/prep/document/schema';
import type { TextHost } from '../text-host';
import styles from '../text.module.css';
import { decorations } from './decorations';
import { fixedSlots } from './fixed-slots';
import { PageKeys } from './keys';
import { NODE_VIEWS } from './node-views';
import { partsApart } from './parts-apart';
import { nameIn, pasting, type PasteSurroundings } from './pasting';
import { quoteOffer } from './quote-offer';
import { removalNotice } from './removal-notice';
import { suggesting } from './suggesting';

/** Room to keep between the caret and the toolbar, or the foot of the window. */
const CLEARANCE = { top: 64, bottom: 64, left: 0, right: 0 };

/** The level of the GM's own headings. Level 2 would start a new slot on a page that has slots. */
export function topLevelOf({ slot, slotNames }: TextHost): number {
  return slot === undefined && !slotNames ? 2 : 3;
}

/** Takes the place of Tiptap's own keys for headings, which would reach every level. */
function headings(topLevel: number): Extension {
  return Extension.create({
    name: 'ownHeadings',
    priority: 200,
    addKeyboardShortcuts() {
      const toggle = (level: number) => () =>
        this.editor.commands.toggleNode('heading', 'paragraph', { level });
      return { 'Mod-Alt-1': toggle(topLevel), 'Mod-Alt-2': toggle(topLevel + 1) };
    },
    addInputRules() {
      return [
        textblockTypeInputRule({
          find: /^(#{1,4})\s$/,
          type: this.editor.schema.nodes.heading!,
          getAttributes: ([, marks = '']) => ({ level: fitLevel(marks.length, topLevel) }),
        }),
      ];
    },
  });
}

export function makeEditor(host: TextHost, around: Omit<PasteSurroundings, 'topLevel'>): Editor {
  const topLevel = topLevelOf(host);
  const plugins = Extension.create({
    name: 'pagePlugins',
    priority: 300,
    addProseMirrorPlugins() {
      return [
        ...suggesting(this.editor),
        removalNotice((id) => nameIn(around.records(), id)),
        fixedSlots(),
        partsApart(),
        decorations(host),
        quoteOffer(this.editor),
        pasting({ ...around, topLevel }),
      ];
    },
  });
  return new Editor({
    extensions: [...pageExtensions(NODE_VIEWS), plugins, PageKeys, headings(topLevel)],
    injectCSS: false,
    // These would turn the stars in pasted prose into emphasis.
    enablePasteRules: false,
    editorProps: {
      attributes: {
        class: clsx(styles.text, styles.editing),
        role: 'textbox',
        'aria-multiline': 'true',
        'aria-label': host.label,
      },
      scrollMargin: CLEARANCE,
      scrollThreshold: CLEARANCE,
    },
  });
}
