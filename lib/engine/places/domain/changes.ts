// The only ways in which Treasure and assets change.
import type { LiveAsset } from '@/lib/places/fronts/assets';
import { isLevel, type Holding } from '@/lib/places/fronts/realm';
import { GOLD_PER_TREASURE, movedTo } from '@/lib/places/stocking/budget';
import { clamp } from '../../numbers';
import type { AssetState } from '../../state/domain';
import type { SiteState } from '../../state/site';

function credit(state: SiteState, holding: Holding, treasure: number): void {
  state.domain.moved[holding.id] = movedTo(state, holding.id) + treasure * GOLD_PER_TREASURE;
  if (!isLevel(holding)) state.domain.heirs[holding.id] = holding.levelId;
}

/** Moves as much of what is wanted as is free, and returns how much that was. */
export function transfer(state: SiteState, from: Holding, to: Holding, wanted: number): number {
  const treasure = Math.min(wanted, from.free);
  if (treasure > 0) {
    credit(state, from, -treasure);
    credit(state, to, treasure);
  }
  return treasure;
}

function amend({ domain }: SiteState, key: string, fields: Partial<AssetState>): void {
  const before = domain.assets.find((each) => each.key === key);
  const after = { key, placeId: null, hurt: 0, ...before, ...fields };
  const others = domain.assets.filter((each) => each.key !== key);
  domain.assets = after.placeId === null && after.hurt === 0 ? others : [...others, after];
}

export function placeAsset(state: SiteState, { key, homeId }: LiveAsset, placeId: string): void {
  amend(state, key, { placeId: placeId === homeId ? null : placeId });
}

/** Below 0 it heals. It does not stop at broken, so that it can be taken back exactly. */
export function addWounds(state: SiteState, key: string, wounds: number): void {
  const hurt = state.domain.assets.find((each) => each.key === key)?.hurt ?? 0;
  amend(state, key, { hurt: Math.max(0, hurt + wounds) });
}

/** It stops at broken and at whole. Returns the strength that the asset then has. */
export function changeStrength(state: SiteState, live: LiveAsset, by: number): number {
  const strength = clamp(live.strength + by, 0, live.asset.strength);
  amend(state, live.key, { hurt: live.asset.strength - strength });
  return strength;
}
