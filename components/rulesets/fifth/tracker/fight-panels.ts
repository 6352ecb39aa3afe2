import type { FightPanels } from '@/components/rulesets/tracker-panels';
import { activeFight } from '@/lib/engine/state/table-state';
import { isLairTurn, lairKeepers } from '@/lib/rulesets/fifth/combat/offers';
import { ActorPanel } from './actor-panel';
import { AreaFields } from './area-fields';
import { readArea } from './area-draft';
import { FirstAid } from './counters';
import { isImmuneTo, PRESETS, readEffect } from './effect-draft';
import { EffectFields } from './effect-fields';
import { aimOf, entriesOf, listInHand } from './entries';
import { FightFoot } from './fight-foot';
import { RowNote } from './row-note';

export const fightPanels: FightPanels = {
  ActorPanel,
  RowNote,
  FightFoot,
  FirstAid,
  damageFold: { Fields: AreaFields, read: readArea },
  conditionFold: { Fields: EffectFields, read: readEffect },
  presets: PRESETS,
  isImmune: isImmuneTo,
  standIn(table) {
    const fight = activeFight(table.state);
    return fight && isLairTurn(fight) ? lairKeepers(table, fight)[0] : undefined;
  },
  aimByKey(table, actor, key) {
    const entry = entriesOf(actor, listInHand(table, actor))[key - 1];
    return entry ? aimOf(table, actor, entry) : null;
  },
};
