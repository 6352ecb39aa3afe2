import { averageOf, type DiceSource } from '@/lib/dice';
import { requireActors, type Actor, type Table } from '@/lib/engine/actors';
import { clamp, sumOf } from '@/lib/engine/numbers';
import type { Action } from '@/lib/rulesets/oddwater/action';
import { defencesOf, stateOf } from '@/lib/rulesets/oddwater/actor-state';
import {
  likelyTargetIds,
  movesOf,
  whyUnaffordable,
  type Move,
} from '@/lib/rulesets/oddwater/combat/moves';
import { afterElement, lessenedTo } from '@/lib/rulesets/oddwater/elements';
import { OUR_HOUSE } from '@/lib/rulesets/oddwater/house';

export interface Choice {
  move: Move;
  targets: Actor[];
}

function healthOf({ vitals, maxHp }: Actor): number {
  return vitals.hp / maxHp;
}

function best<Each>(all: readonly Each[], score: (each: Each) => number): Each[] {
  return all.toSorted((a, b) => score(b) - score(a)).slice(0, 1);
}

/** A blow goes to the enemy that `pick` names, and help to the ally who is worst hurt. */
function aim(
  table: Table,
  actor: Actor,
  action: Action,
  pick: (enemies: Actor[]) => Actor[],
): Actor[] {
  const inReach = requireActors(table, likelyTargetIds(table, actor, action));
  if (action.targets === 'ally') return best(inReach, (ally) => -healthOf(ally));
  return action.targets === 'enemy' && inReach.length > 0 ? pick(inReach) : inReach;
}

/** A player's rough guess, which leaves out statuses and natural 20s. The engine has the last word. */
function hopedDamage({ action, dice, bonus, toHit }: Move, target: Actor): number {
  const { weaknesses, resistances, immunities, resistsPhysical } = defencesOf(target);
  const { element, kind } = action;
  if (element && immunities.includes(element)) return 0;
  let damage = averageOf(dice) + bonus;
  if (element) {
    damage = afterElement(damage, weaknesses.includes(element), resistances.includes(element));
  }
  if (kind === 'weapon' && resistsPhysical) {
    damage = lessenedTo(damage, OUR_HOUSE.damage.physicalResistancePercent);
  }
  const facesThatHit = toHit === null ? 20 : clamp(21 + toHit - target.ac, 1, 19);
  return (Math.min(damage, target.vitals.hp) * facesThatHit) / 20;
}

function hopedTotal({ move, targets }: Choice): number {
  return sumOf(targets, (target) => hopedDamage(move, target));
}

/**
 * A hero heals anyone below half their HP if they can, and otherwise does the most damage that
 * they can afford, to the foe nearest to falling. They never take a stance.
 */
export function heroChoice(table: Table, hero: Actor): Choice | undefined {
  const weakest = (foes: Actor[]): Actor[] => best(foes, ({ vitals }) => -vitals.hp);
  const affordable = movesOf(table, OUR_HOUSE, hero)
    .filter((move) => whyUnaffordable(hero, move) === null)
    .toSorted((a, b) => a.action.cost - b.action.cost);
  const thatDo = (effect: Action['effect']): Choice[] =>
    affordable
      .filter(({ action }) => action.effect === effect)
      .map((move) => ({ move, targets: aim(table, hero, move.action, weakest) }));

  const needed = thatDo('heal').filter(({ targets }) => targets.some((one) => healthOf(one) < 0.5));
  const [cure] = best(needed, ({ move }) => averageOf(move.dice));
  return cure ?? best(thatDo('damage'), hopedTotal)[0];
}

/** A foe does what the tracker proposes next, to a standing hero picked by the dice. */
export function foeChoice(table: Table, foe: Actor, dice: DiceSource): Choice | undefined {
  const [proposed] = stateOf(foe).plan;
  const move = proposed && movesOf(table, OUR_HOUSE, foe).find(({ key }) => key === proposed);
  if (!move) return undefined;
  const anyOne = (heroes: Actor[]): Actor[] => heroes.splice(dice(heroes.length) - 1, 1);
  return { move, targets: aim(table, foe, move.action, anyOne) };
}
