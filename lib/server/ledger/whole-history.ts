import { LRUCache } from 'lru-cache';
import type { HistoryRow } from '@/lib/engine/history';
import { db } from '../database/database';
import { findLiveRow } from '../history/history-rows';
import { sharedCache } from '../one-per-process';
import { scanHistory } from './scan-history';

const MOST_CACHED_ROWS = 50_000;

type Kind = 'receipt' | 'fight' | 'moment';

function cache(): LRUCache<string, HistoryRow[]> {
  const sizeCalculation = (rows: HistoryRow[]): number => rows.length + 1;
  return sharedCache(
    'whole-history',
    () => new LRUCache({ maxSize: MOST_CACHED_ROWS, sizeCalculation }),
  );
}

/**
 * Every live row of a kind, oldest first. Rows are written once and chained, so a row that is live
 * has the same rows behind it as ever: the reading stops at the first that it already knows.
 */
export async function wholeHistory(tableId: string, kind: Kind): Promise<HistoryRow[]> {
  const key = `${tableId} ${kind}`;
  const known = cache().get(key) ?? [];
  const places = new Map(known.map(({ id }, index) => [id, index]));

  const newer: HistoryRow[] = [];
  let kept = 0;
  for await (const row of scanHistory(tableId, { kind })) {
    kept = (places.get(row.id) ?? -1) + 1;
    if (kept > 0) break;
    newer.push(row);
  }
  const rows = [...known.slice(0, kept), ...newer.reverse()];

  // An undo between two batches would splice two histories together, which must not be kept.
  const newest = rows.at(-1);
  if (newest && !(await findLiveRow(db(), tableId, newest.id))) return wholeHistory(tableId, kind);
  cache().set(key, rows);
  return rows;
}
