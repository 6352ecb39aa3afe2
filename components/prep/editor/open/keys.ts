import { Extension, type Editor } from '@tiptap/core';
import { NodeSelection, Plugin, Selection } from '@tiptap/pm/state';
import { isOneLine } from '@/lib/prep/document/box-parts';
import { around, isBlankLine, makeBox, moveBlock, openLine } from './page-edits';

function goTo({ state, view }: Editor, pos: number, direction = 1): true {
  const selection = Selection.findFrom(state.doc.resolve(pos), direction, true);
  if (selection) view.dispatch(state.tr.setSelection(selection).scrollIntoView());
  return true;
}

/** Enter steps through a read-aloud's parts, and on an empty last line it leaves the box. */
function onEnter(editor: Editor): boolean {
  const { $from, empty } = editor.state.selection;
  if ($from.depth < 2) return false;
  const [line, holder] = [$from.parent, $from.node(-1)];
  if (['boxTitle', 'condition'].includes(line.type.name)) return goTo(editor, $from.after());
  if (holder.type.spec.tableRole) {
    if (!editor.commands.goToNextCell()) openLine(editor, $from.after(1));
    return true;
  }
  if (line.type.name !== 'cue') {
    const isLast = holder.maybeChild($from.indexAfter(-1))?.type.isInGroup('block') !== true;
    const isInBox = ['boxBody', 'layer'].includes(holder.type.name);
    if (!empty || !isInBox || !isLast || !isBlankLine(line)) return false;
    if (holder.canReplace($from.index(-1), $from.indexAfter(-1))) {
      editor.view.dispatch(editor.state.tr.delete($from.before(), $from.after()));
    }
  }
  openLine(editor, editor.state.selection.$from.after(1));
  return true;
}

/** A title, condition or cue has no second line to break onto. */
function onLineBreak(editor: Editor): boolean {
  return isOneLine(editor.state.selection.$from.parent) && onEnter(editor);
}

/** Backspace takes away an empty cue, layer or box, and never one with anything in it. */
function onBackspace(editor: Editor): boolean {
  const { state } = editor;
  const { $from, empty } = state.selection;
  if (!empty || $from.depth === 0 || $from.parentOffset > 0) return false;
  const part = around('cue', state) ?? around('layer', state) ?? around('readAloud', state);
  if (part) {
    const isEmpty = part.node.textBetween(0, part.node.content.size, '', '*') === '';
    const hasCues = part.node.type.name === 'readAloud' && part.node.childCount > 2;
    if (!isEmpty || hasCues) return false;
    const tr = state.tr.delete(part.pos, part.pos + part.node.nodeSize);
    if (part.node.type.name === 'readAloud') tr.insert(part.pos, state.schema.node('paragraph'));
    const direction = part.node.type.name === 'readAloud' ? 1 : -1;
    editor.view.dispatch(tr.setSelection(Selection.near(tr.doc.resolve(part.pos), direction)));
    return true;
  }
  // The first press only selects a record above, so that it is not taken off the page unseen.
  const above = $from.depth === 1 ? state.doc.resolve($from.before()).nodeBefore : null;
  if (above?.type.name !== 'placed' || isBlankLine($from.parent)) return false;
  return editor.commands.setNodeSelection($from.before() - 1);
}

export const PageKeys = Extension.create({
  name: 'pageKeys',
  priority: 200,
  addKeyboardShortcuts: () => ({
    Enter: ({ editor }) => onEnter(editor),
    'Shift-Enter': ({ editor }) => onLineBreak(editor),
    'Mod-Enter': ({ editor }) => onLineBreak(editor),
    Backspace: ({ editor }) => onBackspace(editor),
    'Alt-ArrowUp': ({ editor }) => moveBlock(editor, -1),
    'Alt-ArrowDown': ({ editor }) => moveBlock(editor, 1),
    'Mod-Alt-r': ({ editor }) => (makeBox(editor), true),
  }),
  addProseMirrorPlugins() {
    const { editor } = this;
    // Typing on a selected record writes below it, and does not replace it.
    const handleTextInput = (_view: unknown, _from: number, _to: number, text: string): boolean => {
      const { selection } = editor.state;
      if (!(selection instanceof NodeSelection) || selection.$from.depth > 0) return false;
      openLine(editor, selection.to);
      editor.view.dispatch(editor.state.tr.insertText(text));
      return true;
    };
    return [new Plugin({ props: { handleTextInput } })];
  },
});
