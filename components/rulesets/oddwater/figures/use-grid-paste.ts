import { useEffect, useEffectEvent } from 'react';
import { CELLS } from '@/lib/rulesets/oddwater/grid/grid';
import { nameBlock } from '@/lib/rulesets/oddwater/grid/name-block';
import { readCell } from '@/lib/rulesets/oddwater/grid/read-cell';
import type { Sheet } from '@/lib/rulesets/oddwater/grid/sheet';
import { FIGURE_CELL } from './move-focus';
import type { PasteStart } from './paste-dialog';
import type { CellActions } from './use-cell-actions';

/** Rows pasted anywhere on the page open the preview. One figure pasted on a cell is as if typed. */
export function useGridPaste(
  shown: readonly Sheet[],
  actions: CellActions,
  preview: (start: PasteStart) => void,
): void {
  const onPaste = useEffectEvent((event: ClipboardEvent) => {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    const focused = document.activeElement;
    if (text.trim() === '' || focused?.closest('[role=dialog], footer')) return;
    const isBlock = /[\t\n]/.test(text.trim());
    if (!isBlock && focused instanceof HTMLInputElement) return;

    event.preventDefault();
    const td = focused?.closest<HTMLElement>(FIGURE_CELL);
    const cell = CELLS.get(td?.dataset.path ?? '');
    const sheet = cell && shown.find(({ rows }) => rows.some(({ cells }) => cells.includes(cell)));
    if (!cell || !sheet) return preview({ text });
    td?.focus();
    const isOneFigure = !isBlock && (!/[,;|]/.test(text) || 'figures' in readCell(cell, text));
    if (isOneFigure) actions.save(cell, text.trim());
    else preview({ text: nameBlock(text, sheet, cell), sheetTitle: sheet.title });
  });

  useEffect(() => {
    const listener = (event: ClipboardEvent): void => onPaste(event);
    window.addEventListener('paste', listener);
    return () => window.removeEventListener('paste', listener);
  }, []);
}
