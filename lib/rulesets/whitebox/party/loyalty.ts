import type { Hero } from '@/lib/engine/state/party';
import { sheetOf } from '../hero';

/** A hireling's morale score, from 2 to 12. A player's hero has none. */
export function loyaltyOf(hero: Hero): number | null {
  return hero.companion ? sheetOf(hero).loyalty : null;
}
