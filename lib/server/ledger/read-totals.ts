import type { ReceiptLine } from '@/lib/engine/history';
import { sumHoldings } from '@/lib/engine/ledger/holdings';
import { linesWithin, type LedgerFilter } from '@/lib/formats/ledger-query';
import { readAllEntries } from './read-entries';

/** What the entries come to, balance by balance, under each holder's latest name. */
export async function readTotals(tableId: string, filter: LedgerFilter): Promise<ReceiptLine[]> {
  const receipts = await readAllEntries(tableId, filter);
  const lines = receipts.flatMap(({ body }) => linesWithin(body, filter));
  const names = new Map(lines.map(({ holder, holderName }) => [holder, holderName]));
  return sumHoldings(lines).map((sum) => ({ ...sum, holderName: names.get(sum.holder) ?? '' }));
}
