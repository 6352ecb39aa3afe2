import dynamic from 'next/dynamic';
import type { RulePage } from '@/components/rulesets/panels';
import type { PartyPanels } from '@/components/rulesets/party-panels';

const loading = (): null => null;

export const partyPanels: PartyPanels = {
  HeroFields: dynamic(async () => (await import('./parts')).HeroFields, { loading }),
  PartyTools: dynamic(async () => (await import('./parts')).PartyTools, { loading }),
  HeroDetails: dynamic(async () => (await import('./parts')).HeroDetails, { loading }),
  HeroButtons: dynamic(async () => (await import('./parts')).HeroButtons, { loading }),
  PartyAside: dynamic(async () => (await import('./parts')).PartyAside, { loading }),
  PartyPace: dynamic(async () => (await import('./parts')).PartyPace, { loading }),
};

const Equipment = dynamic(async () => (await import('./equipment/equipment-page')).EquipmentPage);

export const PARTY_PAGES: RulePage[] = [
  { slug: 'equipment', name: 'Equipment', group: 'Campaign', Page: Equipment },
];
