import type { Panels } from '@/components/rulesets/panels';
import type { Creature } from '@/lib/rulesets/fifth/creature';
import { ActorPanel } from './actor-panel';
import { rollableActions } from './aiming';
import { HeroFields } from './hero-fields';
import { PartyTools } from './party-tools';
import { Settings } from './settings';
import { StatBlock } from './stat-block';

export const fifthPanels: Panels = {
  StatBlock: ({ creature, name }) => <StatBlock creature={creature as Creature} name={name} />,
  ActorPanel,
  aimByKey: (actor, key) => rollableActions(actor)[key - 1]?.aim ?? null,
  HeroFields,
  PartyTools,
  Settings,
};
