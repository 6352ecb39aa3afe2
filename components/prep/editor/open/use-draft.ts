import type { Editor, EditorEvents } from '@tiptap/core';
import { useEffect, useState } from 'react';
import { useUnloadWarning } from '@/components/ui/use-unload-warning';
import { usePrepStore } from '@/lib/client/prep/use-prep-store';
import { useStore } from '@/lib/client/store';
import type { WrittenRecord } from '@/lib/prep/records';
import { useHost } from '../text-host';
import { Draft, FROM_OUTSIDE } from './draft';

/** Saves as the GM types and whenever they look away, and follows the record's other changes. */
export function useDraft(editor: Editor, record: WrittenRecord): Draft {
  const store = usePrepStore();
  const host = useHost();
  const [draft] = useState(() => {
    const isStored = store.view.records.has(record.id);
    return new Draft(editor, store, host, isStored ? { ...record, markdown: '' } : record);
  });
  useUnloadWarning(useStore(draft.problem) !== null);

  useEffect(() => {
    const save = (): void => void draft.save();
    const onUpdate = ({ transaction }: EditorEvents['update']): void => {
      if (!transaction.getMeta(FROM_OUTSIDE)) draft.saveSoon();
    };
    // Focus can leave while React is drawing, when the store must not change.
    const onBlur = (): void => queueMicrotask(() => draft.sync());
    editor.on('update', onUpdate).on('blur', onBlur);
    const unsubscribe = store.subscribe(() => queueMicrotask(() => draft.follow()));
    const listening = new AbortController();
    document.addEventListener('visibilitychange', save, listening);
    window.addEventListener('pagehide', save, listening);
    window.addEventListener('beforeprint', save, listening);
    return () => {
      editor.off('update', onUpdate).off('blur', onBlur);
      unsubscribe();
      listening.abort();
      save();
    };
  }, [draft, editor, store]);

  return draft;
}
