import { formatCoins, usualCoin, type Coin } from '@/lib/engine/ledger/coins';
import { singularOf } from '@/lib/engine/plurals';
import { formatNumber } from '@/lib/engine/words';
import type { Hoard, HoardLine } from '@/lib/prep/records/hoard';

export const KEEPINGS: Record<Hoard['keeping'], string> = {
  open: 'In the open',
  guarded: 'Guarded',
  hidden: 'Hidden',
  trapped: 'Trapped',
};

/** Gold pieces as the ledger counts them. A gold piece is the rule set's usual coin. */
export function inSmallestCoin(gold: number, coins: readonly Coin[]): number {
  return gold * usualCoin(coins).worth;
}

/** "340 gp". */
export function worthWords(gold: number, coins: readonly Coin[]): string {
  return formatCoins(inSmallestCoin(gold, coins), coins);
}

/** "1,200 silver pieces", "3 × Moonstone", "Ivory comb". */
export function hoardLineWords({ type, name, count }: HoardLine): string {
  if (type === 'coins') return `${formatNumber(count)} ${count === 1 ? singularOf(name) : name}`;
  return count === 1 ? name : `${formatNumber(count)} × ${name}`;
}
