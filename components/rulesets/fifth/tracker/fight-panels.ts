import type { FightPanels } from '@/components/rulesets/tracker-panels';
import { activeFight } from '@/lib/engine/state/table-state';
import { isLairTurn, lairKeepers } from '@/lib/rulesets/fifth/combat/offers';
import { ActorPanel } from './actor-panel';
import { aimOf, entriesOf, listInHand } from './entries';
import { FightFoot } from './fight-foot';
import { RowNote } from './row-note';

export const fightPanels: FightPanels = {
  ActorPanel,
  RowNote,
  FightFoot,
  standIn(table) {
    const fight = activeFight(table.state);
    return fight && isLairTurn(fight) ? lairKeepers(table, fight)[0] : undefined;
  },
  aimByKey(table, actor, key) {
    const entry = entriesOf(actor, listInHand(table, actor))[key - 1];
    return entry ? aimOf(table, actor, entry) : null;
  },
};
