import type { Panels } from '@/components/rulesets/panels';
import { defineRulebook } from '@/lib/engine/define-rulebook';
import { readings } from '@/lib/rulesets/whitebox/readings';
import { bestiaryPanels } from './bestiary/panels';
import { PARTY_PAGES, partyPanels } from './party/panels';
import { rewardPanels } from './rewards/panels';
import { trackerPanels } from './tracker/panels';

export const whiteboxPanels: Panels = {
  rulebook: defineRulebook(readings),
  ...bestiaryPanels,
  ...partyPanels,
  ...rewardPanels,
  ...trackerPanels,
  pages: PARTY_PAGES,
};
