import type { Table } from '@/lib/engine/actors';
import type { Receipt } from '@/lib/engine/history';
import type { Journey } from '@/lib/engine/journey';
import { describeAmount } from '@/lib/engine/ledger/holdings';
import { PURSE } from '@/lib/engine/state/party';
import type { PublicJourney } from './public-view';

/** The drawn journey grows by this much with each place, up to the width of a map. */
const SPAN_A_PLACE = 25;
const WIDEST_SPAN = 100;

/** Neither where the places lie on the GM's map nor how much of it they fill says what is left. */
function placesOf({ places, here }: Journey): PublicJourney['places'] {
  const left = Math.min(...places.map(({ x }) => x));
  const top = Math.min(...places.map(({ y }) => y));
  const extent = Math.max(...places.flatMap(({ x, y }) => [x - left, y - top]));
  const span = Math.min(WIDEST_SPAN, SPAN_A_PLACE * (places.length - 1));
  const scaled = (length: number): number => (length ? Math.round((span * length) / extent) : 0);
  return places.map(({ id, name, x, y }) => ({
    name,
    x: scaled(x - left),
    y: scaled(y - top),
    isHere: id === here.id,
  }));
}

export function publicJourney(journey: Journey): PublicJourney {
  const { title, places, ways, here, remarks, shownText, verdict, choices, joined } = journey;
  const positionOf = (id: string): number => places.findIndex((place) => place.id === id);
  return {
    title,
    places: placesOf(journey),
    ways: ways
      .map(({ from, to }) => ({ from: positionOf(from), to: positionOf(to) }))
      .filter(({ from, to }) => from !== -1 && to !== -1),
    here: { name: here.name, text: here.text },
    remarks: remarks.map(({ speaker, text, gain }) => ({ speaker, text, gain })),
    shownText,
    verdict: verdict && { words: verdict.words, passed: verdict.passed },
    choices,
    joined,
  };
}

/** "4 XP each", "12 gold". The receipt's name and arithmetic are the GM's. */
export function publicGains({ rules }: Table, { lines }: Receipt, heroCount: number): string[] {
  const takers = new Map<string, string[]>();
  for (const line of lines.filter(({ amount }) => amount > 0)) {
    const words = describeAmount(line, rules.coins);
    const hero = line.holder === PURSE ? [] : [line.holderName];
    takers.set(words, [...(takers.get(words) ?? []), ...hero]);
  }
  return [...takers].map(([words, names]) => {
    if (names.length === 0) return words;
    const isForAll = names.length > 1 && names.length >= heroCount;
    return isForAll ? `${words} each` : `${words} for ${names.join(', ')}`;
  });
}
