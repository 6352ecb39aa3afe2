import type { Node } from '@tiptap/pm/model';
import { Plugin, type EditorState } from '@tiptap/pm/state';
import { Decoration, DecorationSet } from '@tiptap/pm/view';
import { findDice } from '@/lib/dice';
import type { TextHost } from '../text-host';
import { isSlot } from './fixed-slots';

const ON_A_NEW_LINE = 'Type / to add something, or @ to link';

/** For an empty line in a read-aloud: by its own kind, or by what it is the only line of. */
const BOX_HINTS: Record<string, string> = {
  boxTitle: 'Title, for your eyes only',
  boxBody: 'What do they see, hear and smell?',
  condition: 'When it applies: “If the miller is along”',
  layer: 'Words to add',
  cue: 'When to call for it: “for whoever goes first”',
};

interface Note {
  from: number;
  to: number;
  /** Without one, the note is of some dice. */
  hint?: string;
}

/** Blocks are immutable, so only the one being typed in is ever searched again. */
const notesByBlock = new WeakMap<Node, Note[]>();

function notesIn(block: Node): Note[] {
  const known = notesByBlock.get(block);
  if (known) return known;
  const notes: Note[] = [];
  block.descendants((node, from, parent, index) => {
    for (const { start, end } of findDice(node.text ?? '')) {
      notes.push({ from: from + start, to: from + end });
    }
    if (!node.isTextblock || node.childCount > 0) return;
    const isFirst = index === (parent?.type.name === 'layer' ? 1 : 0);
    const hint = BOX_HINTS[node.type.name] ?? (isFirst && BOX_HINTS[parent?.type.name ?? '']);
    if (hint) notes.push({ from, to: from + node.nodeSize, hint });
  });
  notesByBlock.set(block, notes);
  return notes;
}

function hinted(from: number, to: number, hint: string): Decoration {
  return Decoration.node(from, to, { 'data-hint': hint });
}

function decorate({ doc, selection }: EditorState, host: TextHost): DecorationSet {
  const all: Decoration[] = [];
  let boxes = 0;
  doc.forEach((block, pos, index) => {
    if (block.type.name === 'readAloud') {
      // Chromium leaves a CSS counter stale when a box above is taken out.
      boxes += 1;
      all.push(Decoration.node(pos, pos + block.nodeSize, { style: `--box-number: '${boxes}'` }));
    }
    for (const { from, to, hint } of notesIn(block)) {
      const [start, end] = [pos + 1 + from, pos + 1 + to];
      const dice = { class: 'text-amber font-semibold' };
      all.push(hint ? hinted(start, end, hint) : Decoration.inline(start, end, dice));
    }
    if (block.type.name !== 'paragraph' || block.childCount > 0) return;
    const [above, below] = [doc.maybeChild(index - 1), doc.maybeChild(index + 1)];
    const isAlone = (!above || isSlot(above)) && (!below || isSlot(below));
    if (isAlone) all.push(hinted(pos, pos + 2, host.placeholderOf(above?.attrs.name)));
    else if (selection.from === pos + 1) all.push(hinted(pos, pos + 2, ON_A_NEW_LINE));
  });
  return DecorationSet.create(doc, all);
}

/** Says what belongs on each empty line, numbers the boxes, and sets dice as they are set in reading. */
export function decorations(host: TextHost): Plugin {
  return new Plugin({ props: { decorations: (state) => decorate(state, host) } });
}
