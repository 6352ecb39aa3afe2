import { ACTION_LISTS, type Action, type ActionList, type Creature } from '../creature';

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

export function withEveryAction(
  creature: Creature,
  change: (action: Action, list: ActionList) => Action,
): Creature {
  const changed = { ...creature };
  for (const list of ACTION_LISTS) {
    const actions = creature[list];
    if (actions) changed[list] = actions.map((action) => change(action, list));
  }
  return changed;
}
