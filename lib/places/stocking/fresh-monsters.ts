// One jelly in four lairs of seven reads as a mistake, so a starter's faces are dealt like cards.
import { sumOf } from '@/lib/engine/numbers';
import type { Group } from '@/lib/prep/records/group';
import type { RosterLine } from '@/lib/prep/records/planned-fight';
import type { TableRow } from '@/lib/prep/records/random-table';
import type { Draw } from '../tables/roll-table';

function whoIn(lines: readonly RosterLine[]): string {
  return lines.map(({ creatureId, name }) => `${creatureId} ${name}`).join();
}

function facesOf({ from, to }: TableRow): number {
  return to - from + 1;
}

/** Whether the row has had a room for each of its faces, while another row has not. */
export function isSpent({ table, row }: Draw, dealt: readonly Group[]): boolean {
  if (row.creatures.length === 0) return false;
  const faces = sumOf(table.rows, facesOf);
  const rounds = Math.floor(dealt.length / faces) + 1;
  const alike = dealt.filter(({ members }) => whoIn(members) === whoIn(row.creatures));
  return alike.length >= facesOf(row) * rounds;
}
