import { isArea } from '../../combat/plan';
import type { Action, Routine } from '../../creature';
import { splitActionName } from '../../describe';

/** The actions of one way to take a multiattack, in order, each as often as it is made. */
export type Sequence = Action[];
/** Every way that some words allow. */
export type Plan = Sequence[];

/** More than this would be slower to pick from than the attacks are to make one by one. */
export const MOST_WAYS = 8;
const MOST_ATTACKS = 20;

/** An absurd count is cut short at one too many, so that its way is dropped. */
export function repeated(action: Action, count: number): Sequence {
  return Array.from({ length: Math.min(count, MOST_ATTACKS + 1) }, () => action);
}

/** Each way of the first followed by each way of the next. */
export function inTurn(plans: Plan[]): Plan {
  return plans.reduce<Plan>(
    (ways, plan) =>
      ways.flatMap((way) => plan.map((next) => [...way, ...next])).slice(0, MOST_WAYS),
    [[]],
  );
}

/** Every way to pick this many different actions. */
export function combinations(actions: Action[], count: number): Plan {
  if (count === 0) return [[]];
  const ways: Plan = [];
  for (const [place, action] of actions.entries()) {
    if (ways.length >= MOST_WAYS || actions.length - place < count) break;
    ways.push(...combinations(actions.slice(place + 1), count - 1).map((way) => [action, ...way]));
  }
  return ways;
}

export function routinesOf(plan: Plan): Routine[] {
  const titles = plan
    .filter((way) => way.length > 0 && way.length <= MOST_ATTACKS)
    // The attacks come first, so that they go round the targets from the first one.
    .map((way) => way.toSorted((a, b) => Number(isArea(a)) - Number(isArea(b))))
    .map((way) => way.map(({ name }) => splitActionName(name).title));
  const keys = titles.map((way) => way.toSorted().join('\n'));
  return titles
    .filter((_, place) => keys.indexOf(keys[place] ?? '') === place)
    .slice(0, MOST_WAYS)
    .map((way) => ({
      attacks: [...new Set(way)].map((action) => ({
        action,
        count: way.filter((title) => title === action).length,
      })),
    }));
}
