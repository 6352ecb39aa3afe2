import type { RandomTable, TableRow } from '@/lib/prep/records/random-table';
import { oddsOf, type Reach } from './odds';
import { FURTHEST } from './ranges';

/** Totals that the dice can give, all of which the same rows claim. */
export interface Stretch extends Reach {
  /** From the top of the table. The first is the one that comes up, and none is a gap. */
  rows: TableRow[];
}

/** Everything that the dice can give, from the lowest total up. */
export function stretchesOf({ dice, rows }: RandomTable): Stretch[] {
  const odds = oddsOf(dice);
  const cuts = rows.flatMap(({ from, to }) => [from, to + 1]);
  const inner = cuts.filter((cut) => cut > -FURTHEST && cut <= FURTHEST);
  const starts = [-Infinity, ...[...new Set(inner)].sort((a, b) => a - b)];
  return starts.flatMap((from, place) => {
    const reach = odds?.within({ from, to: (starts[place + 1] ?? Infinity) - 1 });
    const total = Math.max(from, -FURTHEST);
    return reach
      ? { ...reach, rows: rows.filter((row) => row.from <= total && total <= row.to) }
      : [];
  });
}

/** How likely each row is to come up, by its id. A row is left out if that is not known exactly. */
export function chancesOf(table: RandomTable): Map<string, number> {
  const chances = new Map(table.rows.map(({ id }) => [id, 0]));
  for (const { rows, chance } of stretchesOf(table)) {
    const id = rows.at(0)?.id ?? '';
    const soFar = chances.get(id);
    if (chance === null || soFar === undefined) chances.delete(id);
    else chances.set(id, soFar + chance);
  }
  return chances;
}
