import type { HistoryRow } from '@/lib/engine/history';
import { reversalSource } from '@/lib/engine/ledger/reversal';

/** `rows` are the live ones on its topic. A reversal that was itself reversed does not count. */
export function isReversed(receiptId: string, rows: readonly HistoryRow[]): boolean {
  const reversal = rows.find(({ source }) => source === reversalSource(receiptId));
  return reversal !== undefined && !isReversed(reversal.id, rows);
}
