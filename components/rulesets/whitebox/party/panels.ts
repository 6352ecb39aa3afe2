import type { RulePage } from '@/components/rulesets/panels';
import type { PartyPanels } from '@/components/rulesets/party-panels';

export const partyPanels: Pick<PartyPanels, 'HeroFields' | 'PartyTools'> = {
  HeroFields: () => null,
  PartyTools: () => null,
};

export const PARTY_PAGES: RulePage[] = [];
