import type { DiceSource } from '@/lib/dice';
import { formatNumber } from '@/lib/engine/words';
import { houseOf } from '../settings';
import type { Whitebox } from '../types';
import { xpWords } from './share-xp';

export function guardedGold(
  xp: number,
  settings: Whitebox['settings'],
  dice: DiceSource,
): { gold: number; working: string } {
  const face = dice(6);
  const times = houseOf(settings).guardedTimes[face - 1] ?? 0;
  const gold = xp * times;
  const working = `d6 (${face}) gives ${xpWords(xp)} × ${times} = ${formatNumber(gold)} gp`;
  return { gold, working };
}
