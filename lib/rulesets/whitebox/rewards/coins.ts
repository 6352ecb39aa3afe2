import type { Coin } from '@/lib/engine/ledger/coins';

/** A gold piece, in copper. */
export const GOLD = 100;

export const COINS: readonly Coin[] = [
  { code: 'gp', name: 'gold', worth: GOLD, everyday: true },
  { code: 'sp', name: 'silver', worth: 10, everyday: true },
  { code: 'cp', name: 'copper', worth: 1, everyday: true },
];
