import { actorsIn } from '../actors';
import type { Play } from '../play';
import type { Fight, Slot } from '../state/fight';

function naturalOrder(play: Play, fight: Fight): Slot[] {
  return play.rules.slots(play, actorsIn(play, fight), fight.markers);
}

/**
 * Brings the order up to date with who is in the fight, and keeps what the GM arranged by hand.
 * A new slot, or one named in `moved`, goes in ahead of the first slot that the rules put later.
 */
export function settleOrder(play: Play, fight: Fight, moved: readonly string[] = []): void {
  const natural = naturalOrder(play, fight);
  const rank = new Map(natural.map((slot, index) => [slot.id, index]));
  const staying = fight.order.filter(({ id }) => rank.has(id) && !moved.includes(id));
  const order = staying.flatMap(({ id }) => natural[rank.get(id) ?? -1] ?? []);

  natural.forEach((slot, place) => {
    if (order.includes(slot)) return;
    const later = order.findIndex(({ id }) => (rank.get(id) ?? 0) > place);
    order.splice(later === -1 ? order.length : later, 0, slot);
  });
  fight.order = order;
}

/** For rules that decide the order afresh each round. */
export function rebuildOrder(play: Play, fight: Fight): void {
  fight.order = naturalOrder(play, fight);
}

export function slotOf(fight: Fight, id: string): Slot | undefined {
  return fight.order.find((slot) => slot.id === id || slot.members.includes(id));
}
