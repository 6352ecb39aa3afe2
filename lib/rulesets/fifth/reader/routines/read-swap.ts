import type { Action } from '../../creature';
import { repeated, type Plan, type Sequence } from './plan';
import { actionsNamed, NAMES } from './shorthand';

const NEWCOMER = String.raw`(?:1 )?(?:use of |attack with )?(?<newcomer>${NAMES})(?: attack)?`;
const SWAPS = [
  String.raw`\bcan (?:use|make) ${NEWCOMER} (?:in place|instead) of (?<old>.+)$`,
  String.raw`\bcan replace (?<old>.+?) with ${NEWCOMER}(?: if available)?$`,
].map((pattern) => new RegExp(pattern));
const OLD = new RegExp(
  String.raw`^(?:(?<count>\d+|any|each) )?(?:of )?(?:those |these |other |melee )?(?:(?<names>${NAMES})(?: attack)?|attack)$`,
);

/** The further ways that "it can use its sting in place of one claw attack" allows. */
export function readSwap(words: string, plan: Plan, actions: Action[]): Plan | undefined {
  const swap = SWAPS.map((pattern) => pattern.exec(words)?.groups).find(Boolean);
  const old = OLD.exec(swap?.old ?? '')?.groups;
  if (!swap || !old) return undefined;
  const named = actionsNamed(old.names ?? '', actions);
  const mayGo = (action: Action): boolean =>
    old.names ? named.includes(action) : action.toHit !== undefined;

  return actionsNamed(swap.newcomer ?? '', actions).flatMap((newcomer) =>
    plan.flatMap((way) => {
      const leavers = [...new Set(way)].filter(mayGo);
      const ways = leavers.map((leaver) => swapped(way, leaver, Number(old.count) || 1, newcomer));
      const isAny = /^(?:any|each)$/.test(old.count ?? '');
      const whole = isAny && way.every(mayGo) ? [repeated(newcomer, way.length)] : [];
      return [...ways.filter((each) => each !== undefined), ...whole];
    }),
  );
}

function swapped(
  way: Sequence,
  leaver: Action,
  count: number,
  newcomer: Action,
): Sequence | undefined {
  const places = way.flatMap((action, place) => (action === leaver ? place : [])).slice(-count);
  if (places.length < count) return undefined;
  return way.flatMap((action, place) => {
    if (place === places[0]) return newcomer;
    return places.includes(place) ? [] : action;
  });
}
