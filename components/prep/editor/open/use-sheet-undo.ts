import type { Editor, EditorEvents } from '@tiptap/core';
import { isHistoryTransaction } from '@tiptap/pm/history';
import type { Node } from '@tiptap/pm/model';
import { use, useEffect, useEffectEvent, useState } from 'react';
import { usePrepActions } from '@/lib/client/prep';
import { usePrepStore } from '@/lib/client/prep/use-prep-store';
import { created } from '@/lib/prep/change';
import { putOnSheet } from '@/lib/prep/document/on-the-sheet';
import { findRecord, type PrepRecord } from '@/lib/prep/records';
import { removeLine } from '@/lib/prep/session-edits';
import { PageContext } from '../../page/page-context';
import type { Draft } from './draft';

function placedIn(doc: Node): string[] {
  return doc.children.flatMap(({ type, attrs }) => (type.name === 'placed' ? attrs.id : []));
}

/**
 * Makes the editor's undo and redo of an insertion reach the one-sheet. It gives a function to
 * call with each record that got its line there by being inserted.
 */
export function useSheetUndo(editor: Editor, draft: Draft): (record: PrepRecord) => void {
  const shown = use(PageContext)?.prep;
  const store = usePrepStore();
  const { edit } = usePrepActions();
  const [inserted] = useState(() => new Map<string, PrepRecord>());

  const follow = useEffectEvent((last: PrepRecord, placed: string[]) => {
    // Whether the night still needs the record is judged by the saved prep read.
    draft.save();
    const { records } = store.view;
    const oneSheet = shown && findRecord(records, 'page', shown.oneSheet.id);
    if (!oneSheet) return;
    const prep = { ...shown, oneSheet, records };
    const record = records.get(last.id) ?? last;
    inserted.set(record.id, record);
    const name = 'name' in record ? record.name : 'a line';
    const place = placed.indexOf(record.id);
    if (place < 0) return void edit(`removing ${name}`, removeLine(prep, oneSheet, record));
    const remade = records.has(record.id) ? [] : [created(record)];
    edit(`adding ${name}`, [...remade, ...putOnSheet(prep, record, placed.slice(place + 1))]);
  });

  useEffect(() => {
    function onUpdate({ transaction }: EditorEvents['update']): void {
      if (!isHistoryTransaction(transaction)) return;
      const [before, after] = [placedIn(transaction.before), placedIn(transaction.doc)];
      for (const [id, record] of inserted) {
        if (before.includes(id) !== after.includes(id)) follow(record, after);
      }
    }
    editor.on('update', onUpdate);
    return () => void editor.off('update', onUpdate);
  }, [editor, inserted]);

  return (record) => void inserted.set(record.id, record);
}
