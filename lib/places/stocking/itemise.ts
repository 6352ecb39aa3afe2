import type { DiceSource } from '@/lib/dice';
import type { HoardCoin } from '@/lib/prep/campaign';
import type { HoardLine } from '@/lib/prep/records/hoard';

/** Coins, gems and gear that add up to exactly this many gold pieces. */
export function itemise(gold: number, coins: readonly HoardCoin[], dice: DiceSource): HoardLine[] {
  const whole = coins.filter((coin) => coin.gold === 1);
  const coin = whole[dice(whole.length) - 1];
  return coin && gold > 0
    ? [{ type: 'coins', name: coin.name, count: gold * coin.count, worth: gold }]
    : [];
}
