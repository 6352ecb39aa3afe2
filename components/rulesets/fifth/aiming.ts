import type { Aim } from '@/components/table/aim';
import type { Actor } from '@/lib/engine/actors';
import type { ActCommand } from '@/lib/rulesets/fifth/commands';
import type { Action, Creature } from '@/lib/rulesets/fifth/creature';
import type { HeroSheet } from '@/lib/rulesets/fifth/hero';
import { actionsOf, isRollable } from '@/lib/rulesets/fifth/stats';
import type { FifthStats } from '@/lib/rulesets/fifth/types';

export type ActOptions = Partial<Pick<ActCommand, 'choice' | 'edge' | 'magical' | 'overrule'>>;

/** The server checked these against their schemas before it stored them. */
export function statsOf({ hero, stats }: Actor): FifthStats {
  return hero
    ? { kind: 'hero', sheet: stats as HeroSheet }
    : { kind: 'creature', block: stats as Creature };
}

export interface RollableAction {
  action: Action;
  aim: Aim;
}

/** In the order of their number keys. */
export function rollableActions(actor: Actor): RollableAction[] {
  return actionsOf(statsOf(actor)).flatMap((action, index) => {
    if (!isRollable(action)) return [];
    const chosen = { actorId: actor.id, action: index };
    const isArea = action.toHit === undefined;
    return {
      action,
      aim: { ...chosen, isArea, realDice: false, command: { type: 'act', ...chosen } },
    };
  });
}
