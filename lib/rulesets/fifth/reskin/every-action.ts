import type { Action, Creature } from '../creature';

export function everyAction(creature: Creature): Action[] {
  const { traits, actions, reactions, legendaryActions } = creature;
  return [...traits, ...actions, ...reactions, ...legendaryActions];
}

export function withEveryAction(creature: Creature, change: (action: Action) => Action): Creature {
  return {
    ...creature,
    traits: creature.traits.map(change),
    actions: creature.actions.map(change),
    reactions: creature.reactions.map(change),
    legendaryActions: creature.legendaryActions.map(change),
  };
}
