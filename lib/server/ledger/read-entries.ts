import { rowsOfKind, type HistoryRow, type Receipt } from '@/lib/engine/history';
import {
  isReceiptWithin,
  type LedgerEntry,
  type LedgerFilter,
  type LedgerPage,
  type LedgerPageQuery,
} from '@/lib/formats/ledger/query';
import { isReversed } from '@/lib/formats/ledger/reversals';
import { liveRowsOn } from '../history/history-rows';
import { firstPage, scanHistory } from './scan-history';

async function* receiptsWithin(
  tableId: string,
  query: LedgerPageQuery,
): AsyncGenerator<HistoryRow<Receipt>> {
  const { sessionId, before, holder, kind, reason } = query;
  const mentions = [holder, kind, reason];
  for await (const row of scanHistory(tableId, { kind: 'receipt', sessionId, before, mentions })) {
    yield* rowsOfKind([row], 'receipt').filter(({ body }) => isReceiptWithin(body, query));
  }
}

export async function readEntries(
  tableId: string,
  query: LedgerPageQuery,
): Promise<LedgerPage<LedgerEntry>> {
  const { rows, before } = await firstPage(receiptsWithin(tableId, query));
  // A reversal shares its topic with what it reverses, however many pages lie between them.
  const related = await liveRowsOn(
    tableId,
    rows.map(({ topic }) => topic),
  );
  return { rows: rows.map((row) => ({ ...row, isReversed: isReversed(row.id, related) })), before };
}

/** Oldest first. */
export async function readAllEntries(
  tableId: string,
  filter: LedgerFilter,
): Promise<HistoryRow<Receipt>[]> {
  const rows: HistoryRow<Receipt>[] = [];
  for await (const row of receiptsWithin(tableId, filter)) rows.push(row);
  return rows.reverse();
}
