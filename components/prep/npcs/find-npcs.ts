import type { Npc } from '@/lib/prep/records/npc';
import { TRAITS } from './npc-traits';

function folded(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
}

/** Those whose line holds every word of the query, by name. Case and accents do not matter. */
export function findNpcs(npcs: readonly Npc[], query: string): Npc[] {
  const words = folded(query).split(/\s+/);
  return npcs
    .filter((npc) => {
      const line = folded([npc.name, ...TRAITS.map(({ key }) => npc[key])].join(' '));
      return words.every((word) => line.includes(word));
    })
    .sort((a, b) => a.name.localeCompare(b.name, 'en-GB'));
}
