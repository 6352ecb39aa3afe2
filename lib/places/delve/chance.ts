import type { DiceSource } from '@/lib/dice';

export interface Chance {
  roll: number;
  isHit: boolean;
  /** "d6 (2) against 2 in 6". */
  working: string;
}

/** `typed` is the number on a real die. */
export function rollChance(in6: number, dice: DiceSource, typed?: number): Chance {
  const roll = typed ?? dice(6);
  return { roll, isHit: roll <= in6, working: `d6 (${roll}) against ${in6} in 6` };
}
