import type { Panels } from '@/components/rulesets/panels';
import { bestiaryPanels } from './bestiary/panels';
import { PARTY_PAGES, partyPanels } from './party/panels';
import { rewardPanels } from './rewards/panels';
import { trackerPanels } from './tracker/panels';

export const whiteboxPanels: Panels = {
  ...bestiaryPanels,
  ...partyPanels,
  ...rewardPanels,
  ...trackerPanels,
  pages: PARTY_PAGES,
};
