import { formatCoins, type Coin } from '@/lib/engine/ledger/coins';

export const COINS: readonly Coin[] = [
  { code: 'gp', name: 'gold', worth: 100, everyday: true },
  { code: 'sp', name: 'silver', worth: 10, everyday: true },
  { code: 'cp', name: 'copper', worth: 1, everyday: true },
];

export function coinWords(copper: number): string {
  return formatCoins(copper, COINS);
}
