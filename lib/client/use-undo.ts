import { edits, redoEdit, undoEdit, type DatedEdit } from './edit-history';
import { dismissDone } from './notices';
import { useStore } from './store';
import type { TableCopy } from './table-copy';
import { useCampaign } from './use-campaign';
import { useTablePart } from './use-table';

type Direction = 'undo' | 'redo';

interface NextPress {
  label: string;
  isEdit: boolean;
}

export interface UndoControl {
  /** What one press would take back, or put back. Null when there is nothing. */
  undoLabel: string | null;
  redoLabel: string | null;
  press(direction: Direction): void;
}

/** A new step drops what was undone, as it does on the table. */
function editToRedo(latest: TableCopy['undo']): DatedEdit | undefined {
  const edit = edits.get().undone.at(-1);
  const isOvertaken = latest !== null && latest.position > (edit?.undoneAt ?? Infinity);
  return isOvertaken ? undefined : edit;
}

/** Undo takes the newer of this tab's edit and the table's step. Redo takes the older. */
export function nextPress(
  direction: Direction,
  copy: Pick<TableCopy, Direction>,
  isRehearsal = false,
): NextPress | null {
  const step = copy[direction];
  const edit = direction === 'undo' ? edits.get().done.at(-1) : editToRedo(copy.undo);
  // Edits are the real campaign's, and wait for the GM to come back to it.
  if (!edit || isRehearsal) return step && { label: step.label, isEdit: false };
  const editIsNewer = step !== null && edit.revision >= step.position;
  if (!step || editIsNewer === (direction === 'undo')) return { label: edit.label, isEdit: true };
  return { label: step.label, isEdit: false };
}

export function useUndo(): UndoControl {
  const { queue, isRehearsal } = useCampaign();
  useStore(edits);
  const copy = useTablePart((whole) => whole);

  function press(direction: Direction): void {
    dismissDone();
    // It is decided in its turn, so that a quick second press takes back the second thing.
    void queue.send(() => {
      const next = nextPress(direction, queue.copy.get() ?? copy, isRehearsal);
      if (!next?.isEdit) return next && { type: direction };
      (direction === 'undo' ? undoEdit : redoEdit)();
      return null;
    });
  }

  return {
    undoLabel: nextPress('undo', copy, isRehearsal)?.label ?? null,
    redoLabel: nextPress('redo', copy, isRehearsal)?.label ?? null,
    press,
  };
}
