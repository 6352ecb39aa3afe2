import type { Importer } from '@/lib/engine/printed';
import type { Creature } from '../creature';
import type { HeroSheet } from '../hero';
import { asStatBlock } from './as-stat-block';
import { takeCreature } from './take-creature';
import { takeHero } from './take-hero';

export const importer: Importer<Creature, HeroSheet> = {
  ownLayout: 'statBlock',
  creature(printed) {
    const notes: string[] = [];
    const block = printed.layout === 'statBlock' ? printed : asStatBlock(printed, notes);
    return { value: takeCreature(block, notes), notes };
  },
  hero: takeHero,
};
