import type { PartyPanels } from '@/components/rulesets/party-panels';
import { onDemand } from '@/components/ui/on-demand';

export const partyPanels: PartyPanels = {
  HeroFields: onDemand(async () => (await import('./parts')).HeroFields),
  heroFieldsWidth: 'wide',
  heroColumns: {
    exampleCalling: 'Knight',
    labels: {
      level: 'Level',
      baseHp: 'Base HP',
      baseAc: 'Base AC',
      baseAttack: 'Attack',
      initiative: 'Initiative',
    },
    usual: () => ({ level: 1, baseAttack: 0, initiative: 0 }),
  },
  PartyTools: onDemand(async () => (await import('./parts')).PartyTools),
  ReadyHeroes: onDemand(async () => (await import('./parts')).ReadyHeroes),
  UsualParty: onDemand(async () => (await import('./parts')).UsualParty),
  HeroDetails: onDemand(async () => (await import('./parts')).HeroDetails),
  HeroButtons: onDemand(async () => (await import('./parts')).HeroButtons),
  MakeRoom: onDemand(async () => (await import('./parts')).MakeRoom),
  Shelves: onDemand(async () => (await import('./parts')).Shelves),
};
