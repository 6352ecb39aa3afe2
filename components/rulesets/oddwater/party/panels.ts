import type { PartyPanels } from '@/components/rulesets/party-panels';
export const partyPanels: PartyPanels = { HeroFields: () => null, PartyTools: () => null };
