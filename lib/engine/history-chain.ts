import type { ChainLink } from './history';

export interface ChainMove {
  toVoid: string[];
  toRevive: string[];
}

/**
 * What changes when the newest history row goes from one to another, by undo, redo or a load.
 * Both ends are walked back until they meet, so the cost is that of the difference alone.
 */
export async function walkChain(
  fromId: string | null,
  toId: string | null,
  linkOf: (id: string) => Promise<ChainLink>,
): Promise<ChainMove> {
  const follow = async (id: string | null): Promise<ChainLink | null> =>
    id === null ? null : linkOf(id);
  const move: ChainMove = { toVoid: [], toRevive: [] };
  if (fromId === toId) return move;

  let from = await follow(fromId);
  let to = await follow(toId);
  while (from?.id !== to?.id) {
    if (from && from.depth >= (to?.depth ?? 0)) {
      move.toVoid.push(from.id);
      from = await follow(from.previousId);
    } else if (to) {
      move.toRevive.push(to.id);
      to = await follow(to.previousId);
    }
  }
  return move;
}
