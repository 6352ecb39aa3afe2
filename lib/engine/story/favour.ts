import { findRecord } from '@/lib/prep/records';
import { say } from '../events';
import { clamp } from '../numbers';
import { tell, type Play } from '../play';
import type { TableState } from '../state/table-state';

/** Favour runs from this far against the party to this far for it. */
export const MOST_FAVOUR = 5;

type Favour = TableState['progress']['favour'];

export function favourOf(favour: Favour, npcId: string): number {
  return favour.find((entry) => entry.npcId === npcId)?.amount ?? 0;
}

/** How much of a shift fits before the end of the scale. */
export function shiftThatFits(amount: number, by: number): number {
  return clamp(amount + by, -MOST_FAVOUR, MOST_FAVOUR) - amount;
}

/** "+2", "−1" or "0". */
export function signedFavour(amount: number): string {
  if (amount === 0) return '0';
  return `${amount > 0 ? '+' : '−'}${Math.abs(amount)}`;
}

export function favourWord(amount: number): string {
  if (amount <= -4) return 'hostile';
  if (amount <= -2) return 'unfriendly';
  if (amount === -1) return 'cool';
  if (amount === 0) return 'neutral';
  if (amount === 1) return 'warm';
  return amount <= 3 ? 'friendly' : 'devoted';
}

/**
 * Moves one NPC's favour, and nobody else's. Returns how far it moved, which is 0 at the end of
 * the scale and for an NPC who has been deleted.
 */
export function shiftFavour(play: Play, npcId: string, by: number): number {
  const npc = findRecord(play.prep, 'npc', npcId);
  const { progress } = play.state;
  const before = favourOf(progress.favour, npcId);
  const moved = shiftThatFits(before, by);
  if (!npc || moved === 0) return 0;

  const amount = before + moved;
  const others = progress.favour.filter((entry) => entry.npcId !== npcId);
  progress.favour = amount === 0 ? others : [...others, { npcId, amount }];
  const way = moved > 0 ? 'rises' : 'falls';
  tell(play, say`Favour with ${npc.name} ${way} to ${signedFavour(amount)}, ${favourWord(amount)}`);
  return moved;
}
