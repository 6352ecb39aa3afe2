import Papa from 'papaparse';
import type { HistoryRow, Receipt, ReceiptLine } from '@/lib/engine/history';
import { usualCoin, type Coin } from '@/lib/engine/ledger/coins';
import { findRecord, type PrepIndex } from '@/lib/prep/records';
import { BYTE_ORDER_MARK, FORMULA } from '../spreadsheet';
import { isReceiptWithin, linesWithin, type LedgerFilter } from './query';
import { REASON_NAMES } from './words';

const COLUMNS = [
  'Time (UTC)',
  'Session',
  'Session name',
  'Entry',
  'Reason',
  'Who',
  'Kind',
  'Amount',
  'Unit',
  'Working',
  'Receipt',
];

const NO_CHANGE = ['', '', 0, ''];

interface CsvContext {
  prep: PrepIndex;
  coins: readonly Coin[];
  filter: LedgerFilter;
}

/** The amount stays a number, so that a loss is not escaped as a formula and a column adds up. */
function amountOf({ kind, item, amount }: ReceiptLine, coins: readonly Coin[]): [number, string] {
  if (kind === 'coin') return [amount / usualCoin(coins).worth, usualCoin(coins).code];
  return [amount, kind === 'xp' ? 'XP' : item || kind];
}

/** One row for each change to one balance, and one for a receipt that changed none. */
export function ledgerCsv(
  receipts: readonly HistoryRow<Receipt>[],
  { prep, coins, filter }: CsvContext,
): string {
  const rows = receipts.flatMap(({ id, sessionId, body }) => {
    const session = sessionId === null ? undefined : findRecord(prep, 'session', sessionId);
    const changes = linesWithin(body, filter).map((line) => [
      line.holderName,
      line.kind,
      ...amountOf(line, coins),
    ]);
    const isEmpty = body.lines.length === 0 && isReceiptWithin(body, filter);
    return (isEmpty ? [NO_CHANGE] : changes).map((change) => [
      new Date(body.at).toISOString().slice(0, 19).replace('T', ' '),
      session?.number,
      session?.name,
      body.name,
      REASON_NAMES[body.reason],
      ...change,
      body.working.join('; '),
      id,
    ]);
  });
  return `${BYTE_ORDER_MARK}${Papa.unparse([COLUMNS, ...rows], { escapeFormulae: FORMULA })}\r\n`;
}
