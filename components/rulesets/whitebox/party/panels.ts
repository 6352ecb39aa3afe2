import type { RulePage } from '@/components/rulesets/panels';
import type { PartyPanels } from '@/components/rulesets/party-panels';
import { onDemand } from '@/components/ui/on-demand';
import { findCalling, usualFigures } from '@/lib/rulesets/whitebox/party/callings';

export const partyPanels: PartyPanels = {
  HeroFields: onDemand(async () => (await import('./parts')).HeroFields),
  heroColumns: {
    exampleCalling: 'Fighter',
    Doubts: onDemand(async () => (await import('./parts')).GridDoubts),
    labels: { level: 'Level', maxHp: 'Max HP', ac: 'AC', attackBonus: 'To hit', save: 'Save' },
    usual(typed, { level = 1 }) {
      const calling = findCalling(typed);
      const plain = { ac: 10, attackBonus: 0, save: 15 };
      return { level: 1, ...(calling ? usualFigures(calling, level) : plain) };
    },
  },
  companionsHeading: 'Hirelings',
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
