// The prep's assets and those raised in play, with what has happened laid over them.
import type { SiteState } from '@/lib/engine/state/site';
import { MAX_STRENGTH, type Asset } from '@/lib/prep/records/front';
import type { Site } from '../site';

/** As many as a section's prep may list. */
export const MOST_ASSETS = 20;

/**
 * What the loss of its last group adds to an asset's wounds. No raid hurts it so much, and the
 * wounds that it had before are still known if the group comes back.
 */
export const WIPED_OUT = MAX_STRENGTH;

export const ASSET_TYPES: Record<Asset['type'], string> = {
  force: 'Force',
  creature: 'Great creature',
};

export const ASSET_CHOICES = Object.entries(ASSET_TYPES).map(([value, label]) => ({
  value,
  label,
}));

/** An asset as it stands now. It serves the section or level that it is in. */
export interface LiveAsset {
  /** Unique in the site. */
  key: string;
  /** As written or raised, at full strength. */
  asset: Asset;
  homeId: string;
  placeId: string;
  /** At 0 it is broken. */
  strength: number;
  /** It is broken because none of its groups is left. */
  isWipedOut: boolean;
  isRaised: boolean;
}

export function assetKey(homeId: string, assetId: string): string {
  return `${homeId}/${assetId}`;
}

export function assetsOf(site: Site, { domain }: SiteState): LiveAsset[] {
  const places = [...site.levels, ...site.sections];
  const placeIds = new Set(places.map(({ id }) => id));
  const states = new Map(domain.assets.map((each) => [each.key, each]));
  const written = places.flatMap(({ id, assets }) =>
    assets.map((asset) => ({ asset, homeId: id, isRaised: false })),
  );
  const raised = domain.raised.map(({ homeId, ...asset }) => ({ asset, homeId, isRaised: true }));

  return [...written, ...raised].flatMap((each) => {
    const key = assetKey(each.homeId, each.asset.id);
    const now = states.get(key);
    const placeId = [now?.placeId, each.homeId].find((id) => id && placeIds.has(id));
    const hurt = now?.hurt ?? 0;
    const strength = Math.max(0, each.asset.strength - hurt);
    return placeId ? { ...each, key, placeId, strength, isWipedOut: hurt > WIPED_OUT } : [];
  });
}

export function isHurt({ asset, strength }: LiveAsset): boolean {
  return strength < asset.strength;
}

/** Those that are not broken, the strongest first. */
export function fitAmong(assets: readonly LiveAsset[]): LiveAsset[] {
  return assets
    .filter(({ strength }) => strength > 0)
    .sort((one, other) => other.strength - one.strength);
}
