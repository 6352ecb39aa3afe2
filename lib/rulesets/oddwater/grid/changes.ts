import type { Figure, Figures } from '../figures';
import { CELLS } from './grid';
import type { Cell } from './sheet';
import { sameFigure } from './show-figure';

/** By path. Null goes back to ours. */
export type FigureEdits = Record<string, Figure | null>;

export interface Change {
  cell: Cell;
  /** The GM's figure until now. Undefined while it is ours. */
  before: Figure | undefined;
  after: Figure;
}

/** In the grid's order. A figure that equals ours is a change, since it becomes the GM's. */
export function changesFrom(pasted: Figures, current: Figures): Change[] {
  return [...CELLS.values()].flatMap((cell) => {
    const [before, after] = [current[cell.path], pasted[cell.path]];
    return after === undefined || sameFigure(before, after) ? [] : { cell, before, after };
  });
}

function only(edits: FigureEdits, isKept: (path: string) => boolean): FigureEdits {
  return Object.fromEntries(Object.entries(edits).filter(([path]) => isKept(path)));
}

/** Those of the edits that would change something. */
export function realEdits(edits: FigureEdits, current: Figures): FigureEdits {
  return only(edits, (path) => !sameFigure(edits[path] ?? undefined, current[path]));
}

/** The edits that would put back what these are about to replace. */
export function reverseOf(edits: FigureEdits, current: Figures): FigureEdits {
  return Object.fromEntries(Object.keys(edits).map((path) => [path, current[path] ?? null]));
}

/** Those of the edits whose figures are still as `expected`, and so not another tab's by now. */
export function unlessChanged(
  edits: FigureEdits,
  expected: FigureEdits,
  current: Figures,
): FigureEdits {
  return only(edits, (path) => sameFigure(expected[path] ?? undefined, current[path]));
}
