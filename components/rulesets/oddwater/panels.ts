import dynamic from 'next/dynamic';
import type { Panels } from '@/components/rulesets/panels';
import { books } from './atlas/panels';
import { prepPanels } from './challenges/panels';
import { EXPEDITION_KEYS } from './expedition/keys';
import { Settings } from './figures/settings';
import { partyPanels } from './party/panels';
import { trackerPanels } from './tracker/panels';

const Town = dynamic(async () => (await import('./town/town')).Town);
const Expedition = dynamic(
  async () => (await import('./expedition/expedition-page')).ExpeditionPage,
);
const Atlas = dynamic(async () => (await import('./atlas/atlas-page')).AtlasPage);
const BookEditor = dynamic(async () => (await import('./book-editor/book-editor')).BookEditor);
const HouseValues = dynamic(async () => (await import('./figures/house-values')).HouseValues);

export const oddwaterPanels: Panels = {
  ...trackerPanels,
  ...partyPanels,
  ...prepPanels,
  books,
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
