import type { Change } from '../change';
import type { Npc, Tie } from '../records/npc';

/** One tie between two NPCs who both exist. It is stored on `from`. */
export interface Bond {
  from: Npc;
  to: Npc;
  tie: Tie;
}

const MUTUAL: readonly Tie[] = ['ally', 'rival', 'enemy', 'kin'];

/** Each reads between two names. */
export const TIE_VERBS: Record<Tie, string> = {
  ally: 'is an ally of',
  rival: 'is a rival of',
  enemy: 'is an enemy of',
  kin: 'is kin to',
  owes: 'owes',
  serves: 'serves',
  loves: 'loves',
  fears: 'fears',
};

export function isMutual(tie: Tie): boolean {
  return MUTUAL.includes(tie);
}

/** The same for a mutual tie whichever of the two it is stored on. */
export function bondKey({ from, to, tie }: Bond): string {
  const ids = [from.id, to.id];
  return [tie, ...(isMutual(tie) ? ids.sort() : ids)].join(' ');
}

export function byName(a: Npc, b: Npc): number {
  return a.name.localeCompare(b.name, 'en-GB') || a.id.localeCompare(b.id);
}

/** Every tie once, in a steady order. Those to someone deleted are left out. */
export function bondsAmong(npcs: readonly Npc[]): Bond[] {
  const byId = new Map(npcs.map((npc) => [npc.id, npc]));
  const bonds = new Map<string, Bond>();
  for (const from of npcs.toSorted(byName)) {
    for (const { npcId, tie } of from.standing) {
      const to = byId.get(npcId);
      if (to && to !== from) bonds.set(bondKey({ from, to, tie }), { from, to, tie });
    }
  }
  return [...bonds.values()];
}

/** The ties that touch one NPC. The mutual ones are turned to start with them. */
export function bondsOf(npcs: readonly Npc[], npcId: string): Bond[] {
  return bondsAmong(npcs)
    .filter(({ from, to }) => from.id === npcId || to.id === npcId)
    .map(({ from, to, tie }) =>
      isMutual(tie) && to.id === npcId ? { from: to, to: from, tie } : { from, to, tie },
    );
}

/** One NPC's ties, and those among the people at the other ends. */
export function bondsAround(npcs: readonly Npc[], npcId: string): Bond[] {
  const circle = new Set(bondsOf(npcs, npcId).flatMap(({ from, to }) => [from, to]));
  return bondsAmong([...circle]);
}

export function otherEnd({ from, to }: Bond, npcId: string): Npc {
  return from.id === npcId ? to : from;
}

/** "Hester owes Lemuel". */
export function bondSentence({ from, to, tie }: Bond): string {
  return `${from.name} ${TIE_VERBS[tie]} ${to.name}`;
}

/** The edits that take away one tie, add another, or both. They may touch three NPCs. */
export function retie(old: Bond | null, next: Bond | null): Change[] {
  // The new tie is cleared first as well, so that it is never stored twice.
  const cleared = [old, next].filter((bond) => bond !== null);
  const clearedKeys = cleared.map(bondKey);
  const touched = new Map(cleared.flatMap(({ from, to }) => [from, to]).map((n) => [n.id, n]));

  return [...touched.values()].flatMap((npc) => {
    const kept = npc.standing.filter(({ npcId, tie }) => {
      const to = touched.get(npcId);
      return !to || !clearedKeys.includes(bondKey({ from: npc, to, tie }));
    });
    const added = next?.from.id === npc.id ? [{ npcId: next.to.id, tie: next.tie }] : [];
    if (added.length === 0 && kept.length === npc.standing.length) return [];
    return [{ id: npc.id, before: npc, after: { ...npc, standing: [...kept, ...added] } }];
  });
}
