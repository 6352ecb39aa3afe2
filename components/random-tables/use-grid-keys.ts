import type { ClipboardEvent, KeyboardEvent } from 'react';
import { flushSync } from 'react-dom';
import { newRecordId } from '@/lib/client/prep';
import { useUndo } from '@/lib/client/use-undo';
import { linesIn, withPasted } from '@/lib/places/tables/pasted-rows';
import {
  isBlank,
  newRow,
  withoutRow,
  withRowMoved,
  withRowsAdded,
} from '@/lib/places/tables/row-edits';
import type { RandomTable } from '@/lib/prep/records/random-table';
import type { EditTable } from './use-table-edit';

interface GridKeys {
  onKeyDown(event: KeyboardEvent<HTMLElement>): void;
  onPaste(event: ClipboardEvent<HTMLElement>): void;
}

/** Where in the grid an event came from. */
interface Spot {
  grid: HTMLElement;
  cell: HTMLTextAreaElement;
  rowId: string;
}

function spotOf({
  target,
  currentTarget: grid,
}: KeyboardEvent<HTMLElement> | ClipboardEvent<HTMLElement>): Spot | null {
  if (!(target instanceof HTMLTextAreaElement)) return null;
  const rowId = target.closest<HTMLElement>('[data-row]')?.dataset.row;
  return rowId ? { grid, cell: target, rowId } : null;
}

export function focusCell(grid: HTMLElement, rowId: string | undefined, column: string): void {
  const row = grid.querySelector(`[data-row="${rowId}"]`);
  const cellIn = (name: string): HTMLTextAreaElement | null | undefined =>
    row?.querySelector(`textarea[name=${name}]`);
  const cell = cellIn(column) ?? cellIn('text');
  cell?.focus();
  cell?.setSelectionRange(cell.name === 'text' ? cell.value.length : 0, cell.value.length);
}

function neighbourOf({ grid, rowId }: Spot, step: 1 | -1): string | undefined {
  const rows = [...grid.querySelectorAll<HTMLElement>('[data-row]')];
  return rows[rows.findIndex((row) => row.dataset.row === rowId) + step]?.dataset.row;
}

/** Leaving the cell saves it, which in the last row makes the row that comes next. */
function goAlong(spot: Spot, step: 1 | -1): void {
  flushSync(() => spot.cell.blur());
  const isRefused = spot.cell.getAttribute('aria-invalid') === 'true';
  const next = isRefused ? undefined : neighbourOf(spot, step);
  focusCell(spot.grid, next ?? spot.rowId, spot.cell.name);
}

/** In text that has wrapped, the arrows move the caret until it reaches an end. */
function canLeave(cell: HTMLTextAreaElement, step: 1 | -1): boolean {
  const isOneLine = cell.clientHeight < 2 * parseFloat(getComputedStyle(cell).lineHeight);
  return (
    isOneLine || (step === 1 ? cell.selectionEnd === cell.value.length : cell.selectionStart === 0)
  );
}

/** A spreadsheet's keys, and pasting. */
export function useGridKeys(table: RandomTable, edit: EditTable): GridKeys {
  const { press } = useUndo();

  /** Saves the cell, makes the edit, and puts the caret in a row. */
  function editAt(
    spot: Spot,
    label: string,
    make: Parameters<EditTable>[1],
    thenId = spot.rowId,
  ): void {
    flushSync(() => spot.cell.blur());
    const isDone = flushSync(() => edit(label, make));
    focusCell(spot.grid, isDone ? thenId : spot.rowId, spot.cell.name);
  }

  function insertBelow(spot: Spot): void {
    const row = newRow(newRecordId());
    const below = (latest: RandomTable): number =>
      latest.rows.findIndex(({ id }) => id === spot.rowId) + 1 || latest.rows.length;
    editAt(
      spot,
      'adding a row to',
      (latest) => withRowsAdded(latest, [row], below(latest)),
      row.id,
    );
  }

  function remove(spot: Spot): void {
    const thenId = neighbourOf(spot, -1) ?? neighbourOf(spot, 1);
    editAt(spot, 'removing a row from', (latest) => withoutRow(latest, spot.rowId), thenId);
  }

  function actionFor(event: KeyboardEvent, spot: Spot): (() => void) | null {
    const { key, altKey, shiftKey } = event;
    const { grid, cell, rowId } = spot;
    const isMod = event.ctrlKey || event.metaKey;
    const step = key === 'ArrowDown' ? 1 : -1;
    const row = table.rows.find(({ id }) => id === rowId);
    if (key === 'Enter')
      return isMod ? () => insertBelow(spot) : () => goAlong(spot, shiftKey ? -1 : 1);
    if (isMod && key.toLowerCase() === 'z' && !cell.dataset.typing)
      return () => press(shiftKey ? 'redo' : 'undo');
    if (key === 'ArrowDown' || key === 'ArrowUp') {
      if (altKey)
        return () => editAt(spot, 'moving a row of', (latest) => withRowMoved(latest, rowId, step));
      return !shiftKey && canLeave(cell, step) ? () => goAlong(spot, step) : null;
    }
    if (shiftKey || isMod || altKey) return null;
    if (key === 'ArrowLeft' && cell.name === 'text' && cell.selectionEnd === 0)
      return () => focusCell(grid, rowId, 'range');
    if (key === 'ArrowRight' && cell.name === 'range' && cell.selectionEnd === cell.value.length)
      return () => focusCell(grid, rowId, 'text');
    // A held key stops at the start of its own row.
    const isEmptied = cell.name === 'text' && cell.value === '' && !event.repeat;
    return key === 'Backspace' && isEmptied && row && isBlank({ ...row, text: '' })
      ? () => remove(spot)
      : null;
  }

  return {
    onKeyDown(event) {
      const spot = spotOf(event);
      const action = spot && !event.nativeEvent.isComposing && actionFor(event, spot);
      if (!action) return;
      event.preventDefault();
      action();
    },
    onPaste(event) {
      const spot = spotOf(event);
      const text = event.clipboardData.getData('text/plain');
      if (!spot || linesIn(text).length < 2) return;
      event.preventDefault();
      editAt(spot, 'pasting rows into', (latest) =>
        withPasted(latest, text, spot.rowId, newRecordId),
      );
    },
  };
}
