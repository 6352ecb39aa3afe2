import type { ReactElement } from 'react';
import { TIER_IDS, TIERS } from '@/lib/rulesets/oddwater/tiers';

export function TierOptions(): ReactElement[] {
  return TIER_IDS.map((tier) => (
    <option key={tier} value={tier}>
      {TIERS[tier].name}
    </option>
  ));
}
