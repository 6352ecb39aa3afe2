import { counted } from '@/lib/engine/words';
import type { RandomTable } from '@/lib/prep/records/random-table';

/** "d8 · 6 rows" */
export function sizeOf({ dice, rows }: RandomTable): string {
  return rows.length > 0 ? `${dice} · ${counted(rows.length, 'row')}` : 'No rows yet';
}
