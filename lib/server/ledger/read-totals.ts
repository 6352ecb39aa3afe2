import type { ReceiptLine } from '@/lib/engine/history';
import { linesWithin, type LedgerFilter } from '@/lib/formats/ledger/query';
import { totalsOf } from '@/lib/formats/ledger/totals';
import { readAllEntries } from './read-entries';

export async function readTotals(tableId: string, filter: LedgerFilter): Promise<ReceiptLine[]> {
  const receipts = await readAllEntries(tableId, filter);
  return totalsOf(receipts.flatMap(({ body }) => linesWithin(body, filter)));
}
