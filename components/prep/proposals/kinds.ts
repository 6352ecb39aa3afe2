import { Clapperboard, Coins, Dices, KeyRound, Quote, Swords, UserRound } from 'lucide-react';
import { counted, listOf } from '@/lib/engine/words';

/** What words can become, in the order that they are offered. */
export const KINDS = {
  scene: { noun: 'scene', icon: Clapperboard },
  readAloud: { noun: 'read-aloud', icon: Quote },
  fight: { noun: 'fight', icon: Swords },
  npc: { noun: 'NPC', icon: UserRound },
  check: { noun: 'check', icon: Dices },
  fact: { noun: 'fact', icon: KeyRound },
  reward: { noun: 'reward', icon: Coins },
};

export type Kind = keyof typeof KINDS;

export const ALL_KINDS = Object.keys(KINDS) as Kind[];

/** "3 scenes and 1 fight". */
export function tallyOf(proposals: readonly { kind: Kind }[]): string {
  return listOf(
    ALL_KINDS.flatMap((kind) => {
      const { length } = proposals.filter((proposal) => proposal.kind === kind);
      return length > 0 ? counted(length, KINDS[kind].noun) : [];
    }),
  );
}
