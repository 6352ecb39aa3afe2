import { ACTIONS, CREATURES } from './creature-sheets';
import { BENEFITS, CAPS, GEAR, SPELLS, SUPPLIES, TOWN } from './price-sheets';
import { CHANCES, DAMAGE, DCS, STATUSES } from './rule-sheets';
import { cellsIn, type Cell, type Sheet } from './sheet';

export interface Section {
  name: string;
  sheets: Sheet[];
}

export const SECTIONS: Section[] = [
  { name: 'Creatures', sheets: [CREATURES] },
  { name: 'Actions', sheets: [ACTIONS] },
  { name: 'Prices and caps', sheets: [TOWN, CAPS, SUPPLIES, SPELLS, BENEFITS, GEAR] },
  { name: 'DCs', sheets: [DCS] },
  { name: 'Rules', sheets: [STATUSES, CHANCES, DAMAGE] },
];

export const SHEETS = SECTIONS.flatMap(({ sheets }) => sheets);

/** By path, in the grid's order. */
export const CELLS: ReadonlyMap<string, Cell> = new Map(
  cellsIn(SHEETS.flatMap(({ rows }) => rows)).map((cell) => [cell.path, cell]),
);
