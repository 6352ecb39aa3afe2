import { assetsOf, type LiveAsset } from '@/lib/places/fronts/assets';
import type { Holding, Realm } from '@/lib/places/fronts/realm';
import type { Site } from '@/lib/places/site';
import type { Play } from '../../play';
import { refuse } from '../../refusal';
import type { SiteState } from '../../state/site';

/** One section's part in a domain turn, with the realm as earlier orders have left it. */
export interface Step {
  play: Play;
  site: Site;
  state: SiteState;
  realm: Realm;
  section: Holding;
}

export function holdingIn({ realm }: Pick<Step, 'realm'>, id: string): Holding {
  return realm.holding(id) ?? refuse('That place is no longer in the prep.');
}

export function assetIn({ site, state }: Pick<Step, 'site' | 'state'>, key: string): LiveAsset {
  return assetsOf(site, state).find((each) => each.key === key) ?? refuse('That asset is gone.');
}
