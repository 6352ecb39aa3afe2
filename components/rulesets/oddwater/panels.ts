import dynamic from 'next/dynamic';
import type { Panels } from '@/components/rulesets/panels';
import { prepPanels } from './challenges/panels';
import { Settings } from './figures/settings';
import { partyPanels } from './party/panels';
import { trackerPanels } from './tracker/panels';

const Town = dynamic(async () => (await import('./town/town')).Town);
const HouseValues = dynamic(async () => (await import('./figures/house-values')).HouseValues);

export const oddwaterPanels: Panels = {
  ...trackerPanels,
  ...partyPanels,
  ...prepPanels,
  pages: [
    { slug: 'town', name: 'Town', group: 'Table', Page: Town },
    { slug: 'house-values', name: 'House values', group: 'Campaign', Page: HouseValues },
  ],
  Settings,
};
