import type { ReceiptLine } from '@/lib/engine/history';
import { sumHoldings } from '@/lib/engine/ledger/holdings';
import { PURSE, type Holding } from '@/lib/engine/state/party';

/** Heroes come before the purse, and within each, XP before coin before the rest. */
function rankOf({ holder, kind }: Holding): number {
  const byKind = { xp: 0, coin: 1 }[kind] ?? 2;
  return holder === PURSE ? byKind + 3 : byKind;
}

/** What the lines come to, balance by balance, under each holder's latest name. */
export function totalsOf(lines: readonly ReceiptLine[]): ReceiptLine[] {
  const names = new Map(lines.map(({ holder, holderName }) => [holder, holderName]));
  return sumHoldings(lines)
    .sort((a, b) => rankOf(a) - rankOf(b))
    .map((sum) => ({ ...sum, holderName: names.get(sum.holder) ?? '' }));
}

export function totalsWithout(all: ReceiptLine[], part: ReceiptLine[]): ReceiptLine[] {
  return totalsOf([...all, ...part.map((line) => ({ ...line, amount: -line.amount }))]);
}
