import type { Editor } from '@tiptap/core';
import { closeHistory } from '@tiptap/pm/history';
import type { Node } from '@tiptap/pm/model';
import { Selection, type Transaction } from '@tiptap/pm/state';
import { use, type ReactElement } from 'react';
import { newRecordId, usePrepActions } from '@/lib/client/prep';
import { sameWords, type MadeRecord } from '@/lib/prep/adventure/selection';
import { created } from '@/lib/prep/change';
import { putOnSheet } from '@/lib/prep/document/on-the-sheet';
import type { PrepRecord } from '@/lib/prep/records';
import { PageContext } from '../../page/page-context';
import { SelectionBar } from '../../selection/selection-bar';
import { passageOf, useSelectedRange } from '../../selection/use-selected-range';
import type { Draft } from './draft';
import { isSlot } from './fixed-slots';

interface EditorSelectionProps {
  editor: Editor;
  draft: Draft;
  onSheet(record: PrepRecord): void;
}

/** The selection, without the edge of a block that a triple click runs on to. */
function selectedWords({ state: { selection, doc } }: Editor): Pick<Selection, '$from' | '$to'> {
  const { $from, $to } = selection;
  const isAtEdge = $to.depth > 0 && $to.parentOffset === 0 && !$from.sameParent($to);
  const above = isAtEdge && Selection.findFrom(doc.resolve($to.before()), -1, true);
  return { $from, $to: above ? above.$to : $to };
}

/** Makes what it makes by the editor's own steps, so that the editor's undo takes it back. */
export function EditorSelection({
  editor,
  draft,
  onSheet,
}: EditorSelectionProps): ReactElement | null {
  const range = useSelectedRange(() => (editor.isDestroyed ? null : editor.view.dom));
  const prep = use(PageContext)?.prep;
  const { edit } = usePrepActions();
  if (!range || editor.isDestroyed) return null;
  const blocks = [...editor.view.dom.children].filter(
    (block) => range.intersectsNode(block) && !block.matches('.node-placed, .node-slotHeading'),
  );
  const passage = passageOf(range, blocks);
  if (passage.text === '') return null;

  function finish(tr: Transaction, caret: number): void {
    editor.view.dispatch(closeHistory(tr).setSelection(Selection.near(tr.doc.resolve(caret), -1)));
    editor.view.focus();
    draft.sync();
  }

  /** Words in paragraphs move into the box. Those of a list or a table are copied. */
  function onBox(): void {
    const { schema, tr, doc } = editor.state;
    const { $from, $to } = selectedWords(editor);
    const touched = doc.children.slice($from.index(0), $to.index(0) + 1);
    const isProse = touched.every((node) => node.type.name === 'paragraph' && !isSlot(node));
    const words = isProse
      ? doc.cut($from.pos, $to.pos).content
      : passage.text.split('\n\n').map((text) => schema.node('paragraph', null, schema.text(text)));
    const parts = [schema.node('boxTitle'), schema.node('boxBody', null, words)];
    const box = schema.node('readAloud', { id: newRecordId() }, parts);
    const end = $to.after(1);
    if (!isProse) return finish(tr.insert(end, box), end + box.nodeSize);
    const start = $from.before(1);
    const gap = /^[ .,;]*/.exec(doc.textBetween($to.pos, $to.end(), '', '*'))?.[0].length ?? 0;
    const written = (from: number, to: number): Node[] =>
      doc.cut(from, to).children.filter((node) => node.childCount > 0);
    tr.replaceWith(start, end, [...written(start, $from.pos), box, ...written($to.pos + gap, end)]);
    finish(tr, tr.mapping.map(end));
  }

  function onRecord(record: MadeRecord, isNew: boolean): boolean {
    const { schema, tr, doc } = editor.state;
    const { $from, $to } = selectedWords(editor);
    const isScene = record.kind === 'scene';
    const idsBelow = doc.children.slice($from.index(0)).flatMap((node) => node.attrs.id ?? []);
    const line = prep ? putOnSheet(prep, record, idsBelow) : [];
    if (!edit(`adding ${record.name}`, [...(isNew ? [created(record)] : []), ...line]))
      return false;
    if (isNew && line.length > 0) onSheet(record);
    const first = doc.child($from.index(0));
    const start = isScene ? $from.posAtIndex($from.index(0), 0) : $to.after(1);
    const isName = isScene && !isSlot(first) && sameWords(first.textContent, record.name);
    tr.replaceWith(
      start,
      isName ? start + first.nodeSize : start,
      schema.node('placed', { id: record.id }),
    );
    const caret = Selection.findFrom(
      tr.doc.resolve(tr.mapping.map($to.pos)),
      isScene ? 1 : -1,
      true,
    );
    finish(tr, caret?.from ?? start);
    return true;
  }

  const isInBox = blocks.some((block) => block.matches('.node-readAloud'));
  return (
    <SelectionBar
      range={range}
      passage={passage}
      onBox={isInBox ? undefined : onBox}
      onRecord={onRecord}
    />
  );
}
