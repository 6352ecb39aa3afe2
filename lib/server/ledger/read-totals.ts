import type { ReceiptLine } from '@/lib/engine/history';
import { sumHoldings } from '@/lib/engine/ledger/holdings';
import { PURSE, type Holding } from '@/lib/engine/state/party';
import { linesWithin, type LedgerFilter } from '@/lib/formats/ledger/query';
import { readAllEntries } from './read-entries';

/** Heroes come before the purse, and within each, XP before coin before the rest. */
function rankOf({ holder, kind }: Holding): number {
  const byKind = { xp: 0, coin: 1 }[kind] ?? 2;
  return holder === PURSE ? byKind + 3 : byKind;
}

/** What the entries come to, balance by balance, under each holder's latest name. */
export async function readTotals(tableId: string, filter: LedgerFilter): Promise<ReceiptLine[]> {
  const receipts = await readAllEntries(tableId, filter);
  const lines = receipts.flatMap(({ body }) => linesWithin(body, filter));
  const names = new Map(lines.map(({ holder, holderName }) => [holder, holderName]));
  return sumHoldings(lines)
    .sort((a, b) => rankOf(a) - rankOf(b))
    .map((sum) => ({ ...sum, holderName: names.get(sum.holder) ?? '' }));
}
