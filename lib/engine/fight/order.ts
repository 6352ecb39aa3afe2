import { actorsIn } from '../actors';
import type { Play } from '../play';
import type { Fight, Slot } from '../state/fight';
import { moveCountdowns } from './countdowns';

function naturalOrder(play: Play, fight: Fight): Slot[] {
  return play.rules.slots(play, actorsIn(play, fight), fight.markers);
}

/** When a slot is no more but its members fight on in another, whatever it held goes with them. */
function replaceOrder(play: Play, fight: Fight, order: Slot[]): void {
  const staying = new Set(order.map(({ id }) => id));
  for (const gone of fight.order.filter(({ id }) => !staying.has(id))) {
    const heir = order.find(({ members }) => members.some((id) => gone.members.includes(id)));
    if (!heir) continue;
    if (fight.turn === gone.id) fight.turn = heir.id;
    moveCountdowns(play, fight, gone.id, heir.id);
  }
  fight.order = order;
}

/**
 * The place in an order, perhaps arranged by hand, at which the fewest are on the wrong side of a
 * newcomer. Only those that players see have a say, so that nobody hidden shifts what they see.
 */
function placeFor(
  order: readonly Slot[],
  goesFirst: (other: Slot) => boolean,
  isSeen: (other: Slot) => boolean,
): number {
  let place = 0;
  let lead = 0;
  let bestLead = 0;
  order.forEach((other, index) => {
    if (!isSeen(other)) return;
    lead += goesFirst(other) ? 1 : -1;
    if (lead >= bestLead) {
      [place, bestLead] = [index + 1, lead];
    }
  });
  const next = order.findIndex(
    (other, index) => index >= place && (isSeen(other) || !goesFirst(other)),
  );
  return next === -1 ? order.length : next;
}

/**
 * Brings the order up to date with who is in the fight, and keeps what the GM arranged by hand.
 * A new slot, or one named in `moved`, goes in where the rules would have it.
 */
export function settleOrder(play: Play, fight: Fight, moved: readonly string[] = []): void {
  const natural = naturalOrder(play, fight);
  const rank = new Map(natural.map((slot, index) => [slot.id, index]));
  const staying = fight.order.filter(({ id }) => rank.has(id) && !moved.includes(id));
  const order = staying.flatMap(({ id }) => natural[rank.get(id) ?? -1] ?? []);

  const shown = fight.combatants.filter(({ visibility }) => visibility === 'shown');
  const shownIds = new Set(shown.map(({ id }) => id));
  const isSeen = ({ members }: Slot): boolean => members.some((id) => shownIds.has(id));
  natural.forEach((slot, place) => {
    if (order.includes(slot)) return;
    const goesFirst = ({ id }: Slot): boolean => (rank.get(id) ?? 0) < place;
    order.splice(placeFor(order, goesFirst, isSeen), 0, slot);
  });
  replaceOrder(play, fight, order);
}

/** For rules that decide the order afresh each round. */
export function rebuildOrder(play: Play, fight: Fight): void {
  replaceOrder(play, fight, naturalOrder(play, fight));
}

export function slotOf(fight: Fight, id: string): Slot | undefined {
  return fight.order.find((slot) => slot.id === id || slot.members.includes(id));
}
