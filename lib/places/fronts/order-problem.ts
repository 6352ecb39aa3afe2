// Whether an order may be given, judged by how things stand before the turn.
import { formatNumber } from '@/lib/engine/words';
import { isHurt, MOST_ASSETS } from './assets';
import { orderSchema, type Order, type OrderOf } from './orders';
import { midSentence, placeWords, type Holding, type Realm } from './realm';

type Problem = string | null;

function notHeldBy({ name }: Holding): string {
  return `That asset is not in ${midSentence(name)}.`;
}

function reachProblem(realm: Realm, section: Holding, toId: string): Problem {
  const to = realm.holding(toId);
  if (!to) return 'That place is no longer in the prep.';
  if (to === section) return 'An order needs somewhere else to go.';
  if (realm.reachOf(section).includes(to)) return null;
  return `No way leads from ${midSentence(section.name)} to ${midSentence(to.name)}.`;
}

function costProblem(payer: Holding, cost: number): Problem {
  if (cost <= payer.free) return null;
  const free = payer.free === 0 ? 'none' : `only ${formatNumber(payer.free)}`;
  return `That takes ${formatNumber(cost)} Treasure, and ${placeWords(payer, 'coffer')} has ${free} free.`;
}

function crowdingProblem(place: Holding | undefined): Problem {
  if (!place || place.assets.length < MOST_ASSETS) return null;
  return `${place.name} can hold no more than ${MOST_ASSETS} assets.`;
}

function treasureProblem(realm: Realm, section: Holding, order: OrderOf<'treasure'>): Problem {
  const { fromId, toId, amount } = order;
  if (fromId === section.id) {
    return reachProblem(realm, section, toId) ?? costProblem(section, amount);
  }
  const level = realm.holding(section.levelId);
  if (level && fromId === level.id && toId === section.id) return costProblem(level, amount);
  return 'A section can only send its own Treasure, or draw on its level’s coffer.';
}

function repairProblem(section: Holding, { assetKey }: OrderOf<'repair'>): Problem {
  const live = section.assets.find(({ key }) => key === assetKey);
  if (!live) return notHeldBy(section);
  return isHurt(live) ? costProblem(section, 1) : `${live.asset.name}: there is nothing to repair.`;
}

function marchProblem(realm: Realm, section: Holding, order: OrderOf<'move' | 'attack'>): Problem {
  const isCalledUp = order.type === 'move' && order.toId === section.id;
  const from = (isCalledUp && realm.holding(section.levelId)) || section;
  const live = from.assets.find(({ key }) => key === order.assetKey);
  if (!live) return notHeldBy(from);
  if (live.strength === 0) return `${live.asset.name}: a broken asset must be repaired first.`;
  const reach = isCalledUp ? null : reachProblem(realm, section, order.toId);
  return reach ?? (order.type === 'move' ? crowdingProblem(realm.holding(order.toId)) : null);
}

/** In words for the GM, or null if the order is legal. */
export function orderProblem(realm: Realm, order: Order): Problem {
  const section = realm.sections.find(({ id }) => id === order.sectionId);
  if (!section) return 'That section is no longer in the prep.';
  // The page asks about orders that are still being typed.
  const slip = orderSchema.safeParse(order).error?.issues[0];
  if (slip) return slip.message;
  switch (order.type) {
    case 'treasure':
      return treasureProblem(realm, section, order);
    case 'raise':
      return costProblem(section, order.strength) ?? crowdingProblem(section);
    case 'repair':
      return repairProblem(section, order);
    case 'move':
    case 'attack':
      return marchProblem(realm, section, order);
  }
}

/** The first thing wrong with a whole turn's orders. */
export function turnProblem(realm: Realm, orders: readonly Order[]): Problem {
  if (orders.length === 0) return 'Every section is waiting. Give at least one an order.';
  for (const order of orders) {
    const name = realm.holding(order.sectionId)?.name;
    const isRepeated = orders.some((each) => each !== order && each.sectionId === order.sectionId);
    const problem = isRepeated ? 'A section gives one order a turn.' : orderProblem(realm, order);
    if (problem) return name ? `Check the order for ${midSentence(name)}. ${problem}` : problem;
  }
  return null;
}
