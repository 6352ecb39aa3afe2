import type { HistoryRow, Receipt } from '../history';
import type { Play } from '../play';
import { writeReceipt } from './write-receipt';

export function reversalSource(receiptId: string): string {
  return `reversal:${receiptId}`;
}

/** A receipt is never altered. A mistake is mended by its mirror image, on the same topic. */
export function writeReversal(play: Play, row: HistoryRow<Receipt>, sessionId?: string): void {
  writeReceipt(play, {
    name: `Reversal: ${row.body.name}`,
    reason: 'correction',
    changes: row.body.lines.map((line) => ({ ...line, amount: -line.amount })),
    source: reversalSource(row.id),
    topic: row.topic,
    sessionId: sessionId ?? row.sessionId,
  });
}
