import { rowsOfKind, type HistoryRow, type Receipt } from '../history';
import { reversalSource } from './reversal';

type ReceiptRow = HistoryRow<Receipt>;

/** A payment, its reversal, the reversal of that, and so on. */
function chainFrom(row: ReceiptRow, rows: readonly ReceiptRow[]): ReceiptRow[] {
  const reversal = rows.find(({ source }) => source === reversalSource(row.id));
  return reversal ? [row, ...chainFrom(reversal, rows)] : [row];
}

/** For each payment that stands and whose source begins so, the receipt that would take it back. */
export function standingFrom(history: readonly HistoryRow[], prefix: string): ReceiptRow[] {
  const rows = rowsOfKind(history, 'receipt');
  return rows
    .filter(({ source }) => source.startsWith(prefix))
    .map((payment) => chainFrom(payment, rows))
    .filter((chain) => chain.length % 2 === 1)
    .flatMap((chain) => chain.slice(-1));
}
