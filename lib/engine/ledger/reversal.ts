import type { HistoryRow, Receipt } from '../history';
import type { Play } from '../play';
import { writeReceipt } from './write-receipt';

export function reversalSource(receiptId: string): string {
  return `reversal:${receiptId}`;
}

/** The entry that a chain of reversals began with, and whether it stands after one more. */
function afterReversing(
  row: HistoryRow,
  rows: readonly HistoryRow[],
): { source: string; stands: boolean } {
  const earlier = rows.find(({ id }) => reversalSource(id) === row.source);
  if (!earlier) return { source: row.source, stands: false };
  const { source, stands } = afterReversing(earlier, rows);
  return { source, stands: !stands };
}

/** A receipt is never altered. A mistake is mended by its mirror image, on the same topic. */
export function writeReversal(play: Play, row: HistoryRow<Receipt>, sessionId?: string): void {
  const { source, stands } = afterReversing(row, play.recalled);
  play.rules.receiptReversed?.(play, source, stands);
  writeReceipt(play, {
    name: `Reversal: ${row.body.name}`,
    reason: 'correction',
    changes: row.body.lines.map((line) => ({ ...line, amount: -line.amount })),
    source: reversalSource(row.id),
    topic: row.topic,
    sessionId: sessionId ?? row.sessionId,
  });
}
