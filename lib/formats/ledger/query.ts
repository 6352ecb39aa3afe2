import * as z from 'zod';
import {
  RECEIPT_REASONS,
  type FightRecord,
  type HistoryRow,
  type Receipt,
  type ReceiptLine,
} from '@/lib/engine/history';
import { PURSE } from '@/lib/engine/state/party';
import { idSchema } from '@/lib/prep/records/fields';

export const ledgerFilterSchema = z
  .object({
    sessionId: idSchema,
    /** A hero's id, or the purse. */
    holder: idSchema,
    /** "xp", "coin", "item", or a measure of the rule set's own. */
    kind: idSchema,
    reason: z.enum(RECEIPT_REASONS),
  })
  .partial();

export const ledgerPageSchema = ledgerFilterSchema.extend({
  before: z.coerce
    .number()
    .int()
    .min(0)
    .max(2 ** 31 - 1)
    .optional(),
});

export type LedgerFilter = z.infer<typeof ledgerFilterSchema>;
export type LedgerPageQuery = z.infer<typeof ledgerPageSchema>;

export interface LedgerPage<Row> {
  /** Newest first. */
  rows: Row[];
  /** Asks for the next page. Null on the last. */
  before: number | null;
}

export interface LedgerEntry extends HistoryRow<Receipt> {
  isReversed: boolean;
}

/** The lines of a receipt that the filter asks about. */
export function linesWithin(receipt: Receipt, filter: LedgerFilter): ReceiptLine[] {
  const { holder, kind, reason } = filter;
  if (reason && receipt.reason !== reason) return [];
  return receipt.lines.filter(
    (line) => (!holder || line.holder === holder) && (!kind || line.kind === kind),
  );
}

/** A receipt that changed no balance, such as a failed check's, is nobody's and of no kind. */
export function isReceiptWithin(receipt: Receipt, filter: LedgerFilter): boolean {
  if (receipt.lines.length > 0) return linesWithin(receipt, filter).length > 0;
  const { holder, kind, reason = receipt.reason } = filter;
  return !holder && !kind && reason === receipt.reason;
}

export function isFightWithin(row: HistoryRow<FightRecord>, filter: LedgerFilter): boolean {
  const { sessionId, holder = PURSE } = filter;
  if (sessionId && row.sessionId !== sessionId) return false;
  return holder === PURSE || row.body.heroes.some(({ id }) => id === holder);
}
