import { byName } from '@/lib/prep/npcs/standing';
import { folded } from '@/lib/prep/rank-by-name';
import type { Npc } from '@/lib/prep/records/npc';
import { TRAITS } from './npc-traits';

function wordsOf(npc: Npc): string {
  const line = TRAITS.map(({ key }) => npc[key]);
  return [npc.name, npc.alias, ...line, npc.needs, npc.description, ...npc.mannerisms].join(' ');
}

/** Those whose page holds every word of the query, by name. Case and accents do not matter. */
export function findNpcs(npcs: readonly Npc[], query: string): Npc[] {
  const words = folded(query).split(/\s+/);
  return npcs
    .filter((npc) => {
      const page = folded(wordsOf(npc));
      return words.every((word) => page.includes(word));
    })
    .sort(byName);
}
