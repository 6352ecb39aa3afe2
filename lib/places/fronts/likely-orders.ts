// The orders that a section might give, each weighted by how much sense it makes.
import type { DiceSource } from '@/lib/dice';
import { oneOf, shuffled } from '@/lib/dice/choose';
import { fitAmong, isHurt, type LiveAsset } from './assets';
import { orderProblem } from './order-problem';
import type { Order, OrderType } from './orders';
import { isLevel, type Holding, type Realm } from './realm';

interface Option {
  order: Order;
  /** At 0 it is never proposed, though the GM may pick it. */
  weight: number;
}

/** Words that suit any sort of dweller, for the GM to improve on. */
const NEW_FORCES = [
  'The new brood',
  'The outriders',
  'The night watch',
  'The hungry ones',
  'The latecomers',
  'The pressed gang',
  'The tunnellers',
  'The strays',
  'The second wave',
  'The scavengers',
  'The door wardens',
  'The newly sworn',
];
/** A section with this many fit assets has better uses for its Treasure. */
const ENOUGH_ASSETS = 3;
const USUAL_SUM = 3;

function mightOf({ assets }: Holding): number {
  return fitAmong(assets)[0]?.strength ?? 0;
}

function treasureOptions(section: Holding, reach: Holding[]): Option[] {
  function sending(from: Holding, to: Holding, weight: number): Option {
    const amount = Math.min(Math.ceil(from.free / 2), USUAL_SUM);
    const ends = { fromId: from.id, toId: to.id };
    return { order: { type: 'treasure', sectionId: section.id, ...ends, amount }, weight };
  }
  const isPoor = section.free < USUAL_SUM;
  return [
    ...reach.filter(isLevel).map((level) => sending(level, section, isPoor ? 8 : 1)),
    // Tribute goes to a neighbour who could come and take it.
    ...reach.map((to) => sending(section, to, Number(mightOf(to) > mightOf(section) + 1))),
  ];
}

/** Each section picks from names of its own, so that two never raise namesakes in one turn. */
function newName({ sections }: Realm, section: Holding): string {
  const taken = new Set(sections.flatMap(({ assets }) => assets.map(({ asset }) => asset.name)));
  for (let place = sections.indexOf(section); ; place += sections.length) {
    const name = NEW_FORCES[place] ?? `Band ${place + 1}`;
    if (!taken.has(name)) return name;
  }
}

function raiseOption(realm: Realm, section: Holding): Option {
  const name = newName(realm, section);
  const strength = Math.min(section.free, USUAL_SUM);
  const fit = fitAmong(section.assets).length;
  return {
    order: { type: 'raise', sectionId: section.id, name, assetType: 'force', strength },
    weight: fit === 0 ? 10 : Math.max(0, ENOUGH_ASSETS - fit),
  };
}

function repairWeight({ asset, strength, isWipedOut }: LiveAsset): number {
  // Whom the party slew stays slain, unless the GM says otherwise.
  if (isWipedOut) return 0;
  return strength === 0 ? 10 : 2 * (asset.strength - strength);
}

function repairOptions({ id, assets }: Holding): Option[] {
  return assets.filter(isHurt).map((live) => ({
    order: { type: 'repair', sectionId: id, assetKey: live.key },
    weight: repairWeight(live),
  }));
}

function marchOptions(section: Holding, reach: Holding[]): Option[] {
  function march(type: 'move' | 'attack', live: LiveAsset, to: Holding, weight: number): Option {
    return { order: { type, sectionId: section.id, assetKey: live.key, toId: to.id }, weight };
  }
  const fit = fitAmong(section.assets);
  const [strongest, weakest] = [fit[0], fit.at(-1)];
  const calledUp = reach
    .filter(isLevel)
    .flatMap(({ assets }) => fitAmong(assets).slice(0, 1))
    .map((live) => march('move', live, section, strongest ? 1 : 8));
  if (!strongest || !weakest) return calledUp;

  const attacks = reach.map((to) => {
    const hasChance = strongest.strength >= mightOf(to) - 1;
    const prize = to.free > 0 ? 3 : Number(mightOf(to) > 0);
    return march('attack', strongest, to, hasChance && !isLevel(to) ? prize : 0);
  });
  const moves = reach.map((to) => {
    const isEmpty = !isLevel(to) && mightOf(to) === 0;
    return march('move', weakest, to, Number(isEmpty && fit.length > 1));
  });
  return [...calledUp, ...attacks, ...moves];
}

function optionsOf(realm: Realm, section: Holding): Option[] {
  const reach = realm.reachOf(section);
  return [
    ...treasureOptions(section, reach),
    raiseOption(realm, section),
    ...repairOptions(section),
    ...marchOptions(section, reach),
  ].filter(({ order }) => orderProblem(realm, order) === null);
}

/** The likeliest legal order of each type that the section can give. */
export function firstOrders(realm: Realm, section: Holding): Map<OrderType, Order> {
  const options = optionsOf(realm, section).sort((one, other) => other.weight - one.weight);
  return new Map(options.toReversed().map(({ order }) => [order.type, order]));
}

/** Nobody is there to give an order, and its Treasure is wanted for its restock. */
function isDeserted({ isCleared, assets }: Holding): boolean {
  return isCleared && fitAmong(assets).length === 0;
}

/** It counts on Treasure, or on an asset in reserve, that the orders so far have spoken for. */
function isForestalled(realm: Realm, order: Order, given: Order[]): boolean {
  if (order.type === 'move') {
    return given.some((each) => each.type === 'move' && each.assetKey === order.assetKey);
  }
  if (order.type !== 'treasure') return false;
  const wanted = [...given, order]
    .map((each) => (each.type === 'treasure' && each.fromId === order.fromId ? each.amount : 0))
    .reduce((sum, amount) => sum + amount, 0);
  return wanted > (realm.holding(order.fromId)?.free ?? 0);
}

/** Legal orders for the whole site. A section with nothing worth doing waits. */
export function proposeOrders(realm: Realm, dice: DiceSource): Order[] {
  const orders: Order[] = [];
  // In no order, so that the first listed does not always have the coffer.
  for (const section of shuffled(dice, realm.sections)) {
    if (isDeserted(section)) continue;
    const hat = optionsOf(realm, section)
      .filter(({ order }) => !isForestalled(realm, order, orders))
      .flatMap(({ order, weight }) => Array.from({ length: weight }, () => order));
    if (hat.length > 0) orders.push(oneOf(dice, hat));
  }
  return orders;
}
