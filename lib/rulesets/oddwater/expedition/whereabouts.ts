import type { Table } from '@/lib/engine/actors';
import type { PrepIndex } from '@/lib/prep/records';
import { runUnderWay } from '../company';
import { TIERS } from '../tiers';
import { expeditionOf } from './expedition';

/** "Mossy Glade, The Forsaken Woods (Basic)". */
export function whereabouts(table: Table, prep: PrepIndex): string {
  const run = runUnderWay(table);
  if (!run) return 'Town';
  const expedition = expeditionOf(table, prep);
  const place = expedition ? `${expedition.here.name}, ${expedition.book.name}` : run.name;
  return `${place} (${TIERS[run.tier].name})`;
}
