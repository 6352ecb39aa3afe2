// What befalls a section's groups befalls the assets that stand for them.
import { assetKey, WIPED_OUT } from '@/lib/places/fronts/assets';
import { strengthBehind } from '@/lib/places/fronts/muster';
import { residentsOf } from '@/lib/places/roster';
import type { Site } from '@/lib/places/site';
import { say } from '../../events';
import { tell, type Play } from '../../play';
import { openSite } from '../site-in-play';
import { addWounds } from './changes';
import { assetIn } from './step';

/** By each asset's key. Having anyone left at all counts for more than any strength. */
function backingOf(play: Play, site: Site): Map<string, number> {
  const residents = residentsOf(site, play.state);
  return new Map(
    site.sections.flatMap((section) =>
      section.assets.map((asset) => {
        const strength = strengthBehind(site, section, asset, residents);
        return [assetKey(section.id, asset.id), strength === null ? 0 : strength + WIPED_OUT];
      }),
    ),
  );
}

/** Wraps whatever may thin a group, bring one back or move a new one in. */
export function watchingAssets(play: Play, site: Site, change: () => void): void {
  const before = backingOf(play, site);
  change();
  for (const [key, backing] of backingOf(play, site)) {
    const wounds = (before.get(key) ?? 0) - backing;
    if (wounds === 0) continue;
    const state = openSite(play, site);
    const was = assetIn({ site, state }, key).strength;
    addWounds(state, key, wounds);
    const { asset, strength } = assetIn({ site, state }, key);
    if (strength !== was)
      tell(play, say`${asset.name}, as an asset: strength ${was} to ${strength}`);
  }
}
