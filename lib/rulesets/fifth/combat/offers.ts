import { actorsIn, isOut, type Actor, type Table } from '@/lib/engine/actors';
import { activeSlot, type Fight, type Slot } from '@/lib/engine/state/fight';
import { activeFight } from '@/lib/engine/state/table-state';
import { whyCannotAct } from '../conditions';
import { counterOf, LEGENDARY } from '../counters';
import { memoryOf, remember } from '../memory';
import { actionsOf, ownStats, statsOf } from '../stats';
import type { Deed } from './deed';

/** What creatures may do outside their own turns. */

export const LAIR = { name: 'Lair actions', initiative: 20 };

function turnKey({ round, turn }: Fight): string {
  return `${round}:${turn}`;
}

export function noteTaken({ state }: Table, actor: Actor, { list, name }: Deed): void {
  const fight = activeFight(state);
  if (!fight) return;
  if (list === 'legendaryActions') remember(actor, { legendaryIn: turnKey(fight) });
  if (list === 'lairActions') remember(actor, { lastLair: { name, round: fight.round } });
}

export function hasLair(actor: Actor): boolean {
  return actionsOf(statsOf(actor), 'lairActions').length > 0;
}

export function isLairTurn(fight: Fight): boolean {
  return fight.markers.some(({ id, name }) => id === fight.turn && name === LAIR.name);
}

export function lairKeepers(table: Table, fight: Fight): Actor[] {
  return actorsIn(table, fight).filter((actor) => hasLair(actor) && !isOut(actor));
}

/**
 * A lair whose keepers are all out has nothing to do. One that the GM added by hand, with no
 * creature behind it, is their own reminder and always has its turn.
 */
export function isLairIdle(table: Table, slot: Slot): boolean {
  const fight = activeFight(table.state);
  if (!fight?.markers.some(({ id, name }) => id === slot.id && name === LAIR.name)) return false;
  const isOwned = actorsIn(table, fight).some(
    (actor) => hasLair(actor) || actionsOf(ownStats(actor), 'lairActions').length > 0,
  );
  return isOwned && lairKeepers(table, fight).length === 0;
}

/** Each may take one at the end of another creature's turn, and a lair is no creature. */
export function legendaryOffers(table: Table, fight: Fight): Actor[] {
  const members = activeSlot(fight)?.members ?? [];
  if (members.length === 0) return [];
  return actorsIn(table, fight).filter((actor) => {
    const actions = actionsOf(statsOf(actor), 'legendaryActions');
    if (actions.length === 0 || members.includes(actor.id) || whyCannotAct(actor)) return false;
    const left = counterOf(actor, LEGENDARY)?.left ?? 0;
    const canPay = actions.some(({ cost = 1 }) => cost <= left);
    return canPay && memoryOf(actor).legendaryIn !== turnKey(fight);
  });
}
