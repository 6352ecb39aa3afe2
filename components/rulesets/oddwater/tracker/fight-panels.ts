import type { FightPanels } from '@/components/rulesets/tracker-panels';
import { isImmune } from '@/lib/rulesets/oddwater/combat/effects';
import { ActorPanel } from './actor-panel';
import { aimedMoves, proposedAim } from './aiming';
import { FightNote } from './fight-notes';
import { RowNote } from './resource';

export const fightPanels: FightPanels = {
  ActorPanel,
  RowNote,
  FightNote,
  aimByKey: (table, actor, key) => aimedMoves(table, actor)[key - 1]?.aim ?? null,
  proposedAim,
  isImmune,
};
