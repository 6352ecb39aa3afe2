import type { Actor } from '@/lib/engine/actors';
import { sameName } from '@/lib/engine/words';
import { LEGENDARY, limitOf, REACTION } from '../counters';
import { moveSchema, type Action, type ActionList, type Move } from '../creature';
import { splitActionName } from '../describe';
import { actionsOf, statsOf } from '../stats';
import type { Deed } from './deed';

/** One way to use an entry of a stat block: itself, one of its routines, or one of its options. */
export interface Way {
  name: string;
  moves: Move[];
  costs: Deed['costs'];
}

const MOVE_FIELDS = new Set(Object.keys(moveSchema.shape));

function asMove(action: Move): Move {
  const fields = Object.entries(action).filter(([field]) => MOVE_FIELDS.has(field));
  return {
    ...Object.fromEntries(fields),
    name: splitActionName(action.name).title,
    text: action.text,
  };
}

function usesOf(actions: readonly Action[]): Deed['costs'] {
  const keys = new Set(actions.flatMap((action) => limitOf(action)?.key ?? []));
  return [...keys].map((key) => ({ key, amount: 1 }));
}

export function waysOf(actor: Actor, list: ActionList, action: Action): Way[] {
  const name = splitActionName(action.name).title;
  const costs = [
    ...usesOf([action]),
    ...(list === 'legendaryActions' ? [{ key: LEGENDARY, amount: action.cost ?? 1 }] : []),
    ...(list === 'reactions' ? [{ key: REACTION, amount: 1 }] : []),
  ];
  if (action.options?.length) {
    return action.options.map(asMove).map((move) => ({ name: move.name, moves: [move], costs }));
  }

  const others = actionsOf(statsOf(actor));
  const routines = (action.routines ?? []).flatMap(({ attacks }): Way[] => {
    const named = attacks.flatMap(({ action: title, count }) => {
      const found = others.find((other) => sameName(splitActionName(other.name).title, title));
      return Array.from({ length: count }, () => found);
    });
    const parts = named.filter((part) => part !== undefined);
    if (parts.length < named.length) return [];
    return [{ name, moves: parts.map(asMove), costs: [...costs, ...usesOf(parts)] }];
  });
  return routines.length > 0 ? routines : [{ name, moves: [asMove(action)], costs }];
}
