import { heroActor, type Table } from '@/lib/engine/actors';
import type { Hero } from '@/lib/engine/state/party';
import { isHostile, type Action } from '@/lib/rulesets/oddwater/action';
import { movesOf, type Move } from '@/lib/rulesets/oddwater/combat/moves';
import type { House } from '@/lib/rulesets/oddwater/house';
import { isHarmful } from '@/lib/rulesets/oddwater/statuses';

/** Whether it is any good outside a fight: it heals, restores or cures, now or turn by turn. */
export function isRemedy(action: Action, house: House): boolean {
  const { effect, cures, status } = action;
  if (isHostile(action)) return false;
  const healsInTime =
    status !== null && !isHarmful(status.name) && house.statuses[status.name].dice !== '';
  return effect === 'heal' || effect === 'restore' || cures.length > 0 || healsInTime;
}

export interface Remedy {
  id: string;
  hero: Hero;
  move: Move;
}

/**
 * What these heroes can use between them, with each of the Company's supplies once. In a fight a
 * remedy takes a turn, and so is used from the tracker.
 */
export function remediesOf(table: Table, house: House, heroes: readonly Hero[]): Remedy[] {
  const all = heroes.flatMap((hero) => {
    const actor = heroActor(table, hero);
    return (actor.combatant ? [] : movesOf(table, house, actor))
      .filter(({ action }) => isRemedy(action, house))
      .map((move) => ({ id: move.supply ? move.key : `${hero.id} ${move.key}`, hero, move }));
  });
  return all
    .filter(({ id }, place) => all.findIndex((each) => each.id === id) === place)
    .toSorted((a, b) => Number(a.move.supply !== null) - Number(b.move.supply !== null));
}
