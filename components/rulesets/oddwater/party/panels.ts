import dynamic from 'next/dynamic';
import type { PartyPanels } from '@/components/rulesets/party-panels';

/** With something to show meanwhile, a part that is loading does not hold up the page around it. */
const loading = (): null => null;

export const partyPanels: PartyPanels = {
  HeroFields: dynamic(async () => (await import('./parts')).HeroFields, { loading }),
  heroFieldsWidth: 'wide',
  PartyTools: dynamic(async () => (await import('./parts')).PartyTools, { loading }),
  ReadyHeroes: dynamic(async () => (await import('./parts')).ReadyHeroes, { loading }),
  UsualParty: dynamic(async () => (await import('./parts')).UsualParty, { loading }),
  HeroDetails: dynamic(async () => (await import('./parts')).HeroDetails, { loading }),
  HeroButtons: dynamic(async () => (await import('./parts')).HeroButtons, { loading }),
  Shelves: dynamic(async () => (await import('./parts')).Shelves, { loading }),
};
