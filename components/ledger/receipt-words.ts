import type { ReceiptLine } from '@/lib/engine/history';
import type { Coin } from '@/lib/engine/ledger/coins';
import { describeAmount } from '@/lib/engine/ledger/holdings';
import type { Holding } from '@/lib/engine/state/party';

export interface HolderLines {
  holder: string;
  name: string;
  lines: ReceiptLine[];
}

export function byHolder(lines: readonly ReceiptLine[]): HolderLines[] {
  const holders = new Map<string, HolderLines>();
  for (const line of lines) {
    const { holder, holderName: name } = line;
    const known = holders.get(holder) ?? { holder, name, lines: [] };
    known.lines.push(line);
    holders.set(holder, known);
  }
  return [...holders.values()];
}

/** "+18 gp", "−2 × Torch". */
export function signedAmount(change: Omit<Holding, 'holder'>, coins: readonly Coin[]): string {
  const words = describeAmount({ ...change, amount: Math.abs(change.amount) }, coins);
  const space = change.kind === 'item' && Math.abs(change.amount) === 1 ? '\u00a0' : '';
  return `${change.amount < 0 ? '−' : '+'}${space}${words}`;
}
