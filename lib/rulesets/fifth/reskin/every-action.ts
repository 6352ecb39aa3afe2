import type { Action, Creature } from '../creature';

export function everyAction(creature: Creature): Action[] {
  const {
    traits,
    actions,
    bonusActions = [],
    reactions,
    legendaryActions,
    lairActions = [],
  } = creature;
  return [traits, actions, bonusActions, reactions, legendaryActions, lairActions].flat();
}

export function withEveryAction(creature: Creature, change: (action: Action) => Action): Creature {
  return {
    ...creature,
    traits: creature.traits.map(change),
    actions: creature.actions.map(change),
    reactions: creature.reactions.map(change),
    legendaryActions: creature.legendaryActions.map(change),
    ...(creature.bonusActions && { bonusActions: creature.bonusActions.map(change) }),
    ...(creature.lairActions && { lairActions: creature.lairActions.map(change) }),
  };
}
