import type { KeyboardEvent } from 'react';

export const FIGURE_CELL = 'td[data-path]';

function cellsIn(parent: Element | null): HTMLTableCellElement[] {
  return [...(parent?.querySelectorAll<HTMLTableCellElement>(FIGURE_CELL) ?? [])];
}

/** Where a spreadsheet would go on this key, stepping over the cells that hold no figure. */
export function neighbour(
  cell: HTMLTableCellElement,
  { key, shiftKey }: KeyboardEvent,
): HTMLElement | undefined {
  const all = cellsIn(cell.closest('table'));
  const row = cellsIn(cell.parentElement);
  const column = all.filter(({ cellIndex }) => cellIndex === cell.cellIndex);
  const along = (cells: HTMLElement[], by: number): HTMLElement | undefined =>
    cells[cells.indexOf(cell) + by];

  switch (key) {
    case 'Tab':
      return along(all, shiftKey ? -1 : 1);
    case 'Enter':
      return along(column, shiftKey ? -1 : 1);
    case 'ArrowUp':
      return along(column, -1);
    case 'ArrowDown':
      return along(column, 1);
    case 'ArrowLeft':
      return along(row, -1);
    case 'ArrowRight':
      return along(row, 1);
    case 'Home':
      return row[0];
    case 'End':
      return row.at(-1);
    default:
      return undefined;
  }
}
