import type { RulePage } from '@/components/rulesets/panels';
import type { PartyPanels } from '@/components/rulesets/party-panels';
import { onDemand } from '@/components/ui/on-demand';

export const partyPanels: PartyPanels = {
  HeroFields: onDemand(async () => (await import('./parts')).HeroFields),
  PartyTools: onDemand(async () => (await import('./parts')).PartyTools),
  HeroDetails: onDemand(async () => (await import('./parts')).HeroDetails),
  HeroButtons: onDemand(async () => (await import('./parts')).HeroButtons),
  PartyAside: onDemand(async () => (await import('./parts')).PartyAside),
  PartyPace: onDemand(async () => (await import('./parts')).PartyPace),
};

const Equipment = onDemand(async () => (await import('./equipment/equipment-page')).EquipmentPage);

export const PARTY_PAGES: RulePage[] = [
  { slug: 'equipment', name: 'Equipment', group: 'Campaign', Page: Equipment },
];
