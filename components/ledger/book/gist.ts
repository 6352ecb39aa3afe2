import type { ReceiptLine } from '@/lib/engine/history';
import type { Coin } from '@/lib/engine/ledger/coins';
import { describeAmount } from '@/lib/engine/ledger/holdings';
import { sumOf } from '@/lib/engine/numbers';
import { signedAmount } from '../receipt-words';

export interface Gist {
  kind: string;
  amount: string;
  /** "each", "in all", "moved", or nothing. */
  remark: string;
  isLoss: boolean;
}

function gistOfOne(lines: ReceiptLine[], first: ReceiptLine, coins: readonly Coin[]): Gist {
  const { kind } = first;
  const net = sumOf(lines, ({ amount }) => amount);
  if (net === 0) {
    const moved = sumOf(lines, ({ amount }) => Math.max(amount, 0));
    const amount = describeAmount({ ...first, amount: moved }, coins);
    return { kind, amount, remark: 'moved', isLoss: false };
  }
  const isEven = lines.every(({ amount }) => amount === first.amount);
  const amount = signedAmount({ ...first, amount: isEven ? first.amount : net }, coins);
  const remark = lines.length === 1 ? '' : isEven ? 'each' : 'in all';
  return { kind, amount, remark, isLoss: net < 0 };
}

/** A receipt at a glance: one figure for its XP, one for its coin, and one for each item. */
export function gistOf(lines: readonly ReceiptLine[], coins: readonly Coin[]): Gist[] {
  const measures = new Map<string, ReceiptLine[]>();
  for (const line of lines) {
    const measure = `${line.kind} ${line.item.toLowerCase()}`;
    measures.set(measure, [...(measures.get(measure) ?? []), line]);
  }
  return [...measures.values()].flatMap((like) => (like[0] ? gistOfOne(like, like[0], coins) : []));
}
