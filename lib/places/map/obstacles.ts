// A level's rooms, filed by where they lie, so that an exit looks only at its neighbours.
import { addTo } from '@/lib/engine/grouping';
import type { Bounds } from './drawing';
import { overlap } from './shapes';
import type { Shell } from './walls';

export interface Obstacle {
  shell: Shell;
  wing: string;
}

/** The squares along one side of a cell. */
const CELL = 16;
const MOST_CELLS = 256;

/** Null for something so vast that it is quicker not to go cell by cell. */
function cellsUnder(bounds: Bounds): string[] | null {
  const [left, right] = [Math.floor(bounds.left / CELL), Math.floor(bounds.right / CELL)];
  const [top, bottom] = [Math.floor(bounds.top / CELL), Math.floor(bounds.bottom / CELL)];
  if ((right - left + 1) * (bottom - top + 1) > MOST_CELLS) return null;
  const cells: string[] = [];
  for (let across = left; across <= right; across++) {
    for (let down = top; down <= bottom; down++) cells.push(`${across} ${down}`);
  }
  return cells;
}

/** Gives a search for those whose bounds touch the given ones. */
export function indexObstacles(all: Obstacle[]): (bounds: Bounds) => Obstacle[] {
  const grid = new Map<string, Obstacle[]>();
  const vast: Obstacle[] = [];
  for (const obstacle of all) {
    const cells = cellsUnder(obstacle.shell.bounds);
    if (!cells) vast.push(obstacle);
    for (const cell of cells ?? []) {
      addTo(grid, cell, obstacle);
    }
  }
  return (bounds) => {
    const filed = cellsUnder(bounds)?.flatMap((cell) => grid.get(cell) ?? []);
    const likely = filed ? [...new Set(filed), ...vast] : all;
    return likely.filter(({ shell }) => overlap(shell.bounds, bounds));
  };
}
