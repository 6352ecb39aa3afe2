import { edits, type Edit } from './edit-history';
import type { TableQueue } from './table-queue';

/**
 * Makes one Ctrl+Z take back a prep edit and the table's step that came of it, provided that each
 * is still the newest of its kind.
 */
export function undoTogether(edit: Edit, queue: TableQueue, position: number): void {
  const { done, undone } = edits.get();
  if (done.at(-1) !== edit || queue.copy.get()?.undo?.position !== position) return;

  function retrace(direction: 'undo' | 'redo'): void {
    edit[direction]();
    // Undo takes the newer of an edit and a step, and redo the older. This keeps the edit first.
    joined.revision = direction === 'undo' ? position - 1 : position;
    void queue.send(() =>
      queue.copy.get()?.[direction]?.position === position ? { type: direction } : null,
    );
  }
  const joined = {
    label: edit.label,
    revision: position,
    undo: (): void => retrace('undo'),
    redo: (): void => retrace('redo'),
  };
  edits.set({ done: done.with(-1, joined), undone });
}
