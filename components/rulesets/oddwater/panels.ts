import type { Panels } from '@/components/rulesets/panels';
import { onDemand } from '@/components/ui/on-demand';
import { defineRulebook } from '@/lib/engine/define-rulebook';
import { readings } from '@/lib/rulesets/oddwater/readings';
import { books } from './atlas/panels';
import { prepPanels } from './challenges/panels';
import { EXPEDITION_KEYS } from './expedition/keys';
import { partyPanels } from './party/panels';
import { trackerPanels } from './tracker/panels';

const Settings = onDemand(async () => (await import('./figures/settings')).Settings);
const Town = onDemand(async () => (await import('./town/town')).Town);
const Expedition = onDemand(
  async () => (await import('./expedition/expedition-page')).ExpeditionPage,
);
const Atlas = onDemand(async () => (await import('./atlas/atlas-page')).AtlasPage);
const BookEditor = onDemand(async () => (await import('./book-editor/book-editor')).BookEditor);
const HouseValues = onDemand(async () => (await import('./figures/house-values')).HouseValues);
const BlockFields = onDemand(async () => (await import('./creature/block-fields')).BlockFields);

export const oddwaterPanels: Panels = {
  rulebook: defineRulebook(readings),
  ...trackerPanels,
  ...partyPanels,
  ...prepPanels,
  books,
  BlockFields,
  pages: [
    { slug: 'expedition', name: 'Expedition', group: 'Table', Page: Expedition },
    { slug: 'town', name: 'Town', group: 'Table', Page: Town },
    { slug: 'atlas', name: 'Atlas', group: 'Campaign', Page: Atlas },
    { slug: 'book-editor', name: 'Book editor', Page: BookEditor },
    { slug: 'house-values', name: 'House values', group: 'Campaign', Page: HouseValues },
  ],
  Settings,
  keys: { ...trackerPanels.keys, 'On an expedition': EXPEDITION_KEYS },
};
