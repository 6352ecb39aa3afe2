import type { FightPanels } from '@/components/rulesets/tracker-panels';
import { ActorPanel } from './actor-panel';
import { aimAt, proposedAim } from './aiming';
import { FightFoot } from './fight-foot';
import { InitiativeNote } from './initiative-note';
import { RowNote } from './row-note';

export const fightPanels: FightPanels = {
  ActorPanel,
  RowNote,
  FightNote: InitiativeNote,
  FightFoot,
  aimByKey: (table, actor, key) => aimAt(table, actor, key - 1),
  proposedAim,
};
