import { sumOf } from '@/lib/engine/numbers';
import type { Npc, Tie } from '../records/npc';
import { bondsOf, byName, isMutual, otherEnd, TIE_VERBS, type Bond } from './standing';

/** The share of a shift that passes to whoever holds this tie to the NPC. */
const SHARES: Record<Tie, number> = {
  ally: 1,
  loves: 1,
  serves: 1,
  kin: 0.5,
  owes: 0.5,
  rival: -0.5,
  fears: -0.5,
  enemy: -1,
};

export interface FavourProposal {
  npc: Npc;
  by: number;
  /** Each reads on from their name: "owes Lemuel". */
  reasons: string[];
}

/** The ties that others hold to this NPC. Being loved or owed gives nobody an opinion. */
function bondsTowards(npcs: readonly Npc[], npcId: string): Bond[] {
  return bondsOf(npcs, npcId)
    .filter(({ to, tie }) => isMutual(tie) || to.id === npcId)
    .map((bond) => {
      const from = otherEnd(bond, npcId);
      return { from, to: otherEnd(bond, from.id), tie: bond.tie };
    });
}

/**
 * How the others would take a shift in favour with one NPC. It travels one tie and no further,
 * halves round away from zero, and nobody moves further than the NPC did.
 */
export function proposeFavour(npcs: readonly Npc[], npcId: string, by: number): FavourProposal[] {
  const bonds = bondsTowards(npcs, npcId);
  return [...new Set(bonds.map(({ from }) => from))].sort(byName).flatMap((npc) => {
    const held = bonds.filter(({ from }) => from === npc);
    const share = sumOf(held, ({ tie }) => SHARES[tie]);
    const size = Math.ceil(Math.min(1, Math.abs(share)) * Math.abs(by));
    if (size === 0) return [];
    const reasons = held.map(({ tie, to }) => `${TIE_VERBS[tie]} ${to.name}`);
    return [{ npc, by: Math.sign(share * by) * size, reasons }];
  });
}
