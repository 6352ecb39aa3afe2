import type { Holding } from '@/lib/engine/state/party';
import { named, type House } from '@/lib/rulesets/oddwater/house';

export const SHELVES = ['Supplies', 'Gear', 'Attire', 'Artifacts', 'Other items'] as const;

export type ShelfName = (typeof SHELVES)[number];

export function shelfOf({ item }: Pick<Holding, 'item'>, house: House): ShelfName {
  if (named(house.supplies, item)) return 'Supplies';
  if (named(house.gear, item)) return 'Gear';
  const keepsake = named(house.keepsakes, item);
  if (!keepsake) return 'Other items';
  return keepsake.shelf === 'attire' ? 'Attire' : 'Artifacts';
}
