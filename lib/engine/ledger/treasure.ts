import type { Play } from '../play';
import type { Treasure } from '../rule-set';
import { sumHoldings } from './holdings';

/** Begins the source of a receipt that pays XP for treasure. */
export const TREASURE_SOURCE = 'treasure:';

/** Tells the rules of treasure that is about to be entered. Returns steps for its receipt. */
export function declareTreasure(play: Play, treasure: Treasure): string[] {
  if (treasure.worth === 0 || !play.rules.paysForTreasure?.(play.settings.rules)) return [];
  return play.rules.treasureGained?.(play, { ...treasure, held: sumHoldings(treasure.held) }) ?? [];
}
