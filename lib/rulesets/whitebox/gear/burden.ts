import type { Table } from '@/lib/engine/actors';
import { sum } from '@/lib/engine/numbers';
import { PURSE, whoIsHere, type Hero } from '@/lib/engine/state/party';
import { whoOf } from '@/lib/engine/words';
import { sheetOf } from '../hero';
import { HUNDREDTHS, totalWeight, weigh, weightWords } from './weight';

export const FULL_MOVE = 12;
const SLOWEST_MOVE = 3;

/** Each movement holds up to so many times their load. */
export const BANDS = [
  { move: FULL_MOVE, loads: 1 },
  { move: 9, loads: 1.5 },
  { move: 6, loads: 2 },
  { move: SLOWEST_MOVE, loads: 3 },
];

/** Its weights are in hundredths. */
export interface Burden {
  hero: Hero;
  load: number;
  gear: number;
  coin: number;
  /** Their part of what is in the party's purse. */
  shared: number;
  total: number;
  move: number;
  /** Past the last band: something has to be dragged or dropped. */
  isOverloaded: boolean;
}

type Bearer = Pick<Burden, 'load' | 'total'>;

/** Whole parts in proportion, which add up to the amount. */
function inProportion(amount: number, sizes: readonly number[]): number[] {
  let left = amount;
  let sizeLeft = sum(sizes);
  return sizes.map((size) => {
    const part = size === 0 ? 0 : Math.round(left * (size / sizeLeft));
    left -= part;
    sizeLeft -= size;
    return part;
  });
}

/** Nobody is slowed to the next band while someone else still has room in this one. */
export function spread(weight: number, bearers: readonly Bearer[]): number[] {
  let taken = bearers.map(() => 0);
  let left = weight;
  function handOut(amount: number, sizes: number[]): void {
    taken = inProportion(amount, sizes).map((part, place) => part + (taken[place] ?? 0));
    left -= amount;
  }
  for (const { loads } of BANDS) {
    const room = bearers.map(({ load, total }, place) =>
      Math.max(0, load * loads - total - (taken[place] ?? 0)),
    );
    handOut(Math.min(left, sum(room)), room);
  }
  handOut(
    left,
    bearers.map(({ load }) => load),
  );
  return taken;
}

function ownBurden(table: Table, hero: Hero, coinsPerWeight: number): Burden {
  const lines = weigh(table, hero.id, coinsPerWeight);
  const total = totalWeight(lines);
  const coin = totalWeight(lines.filter(({ held }) => held.kind === 'coin'));
  const load = sheetOf(hero).load * HUNDREDTHS;
  return { hero, load, gear: total - coin, coin, shared: 0, total, ...movementAt(total, load) };
}

export function movementAt(weight: number, load: number): Pick<Burden, 'move' | 'isOverloaded'> {
  const band = BANDS.find(({ loads }) => weight <= load * loads);
  return { move: band?.move ?? SLOWEST_MOVE, isOverloaded: !band };
}

/** Of everyone who is here, between whom the purse is spread. */
export function burdensOf(table: Table, coinsPerWeight: number): Burden[] {
  const own = whoIsHere(table.state.party).map((hero) => ownBurden(table, hero, coinsPerWeight));
  const parts = spread(totalWeight(weigh(table, PURSE, coinsPerWeight)), own);
  return own.map((burden, place) => {
    const shared = parts[place] ?? 0;
    const total = burden.total + shared;
    return { ...burden, shared, total, ...movementAt(total, burden.load) };
  });
}

export function burdenOf(table: Table, hero: Hero, coinsPerWeight: number): Burden {
  const here = burdensOf(table, coinsPerWeight).find((burden) => burden.hero.id === hero.id);
  return here ?? ownBurden(table, hero, coinsPerWeight);
}

/** "5 gear + 1.2 coin + 3 of the purse". */
export function burdenWorking({ gear, coin, shared }: Burden): string {
  const parts = Object.entries({ gear, coin, 'of the purse': shared })
    .filter(([, weight]) => weight > 0)
    .map(([what, weight]) => `${weightWords(weight)} ${what}`);
  return parts.join(' + ') || 'Nothing carried';
}

/** "Move 6 · Brann is slowest". Blank when nobody is here. */
export function paceWords(burdens: readonly Burden[]): string {
  if (burdens.length === 0) return '';
  const move = Math.min(...burdens.map((burden) => burden.move));
  if (move === FULL_MOVE) return `Move ${move}`;
  const overloaded = burdens.filter(({ isOverloaded }) => isOverloaded);
  const named = overloaded.length > 0 ? overloaded : burdens.filter((each) => each.move === move);
  const isEveryone = named.length > 1 && named.length === burdens.length;
  if (isEveryone)
    return `Move ${move} · everyone is ${overloaded.length > 0 ? 'overloaded' : 'laden'}`;
  const who = whoOf(
    named.map(({ hero }) => hero),
    'of them',
  );
  const state = overloaded.length > 0 ? 'overloaded' : 'slowest';
  return `Move ${move} · ${who} ${named.length === 1 ? 'is' : 'are'} ${state}`;
}
