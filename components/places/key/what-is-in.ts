import type { Coin } from '@/lib/engine/ledger/coins';
import type { SiteState } from '@/lib/engine/state/site';
import { hoardsOf, trapsOf } from '@/lib/places/contents';
import { worthWords } from '@/lib/places/hoard-words';
import type { Site } from '@/lib/places/site';
import { worthOf } from '@/lib/prep/records/hoard';

function byRoom<Thing extends { roomId: string }>(
  things: readonly Thing[],
  wordsOf: (thing: Thing) => string,
): Map<string, string> {
  const words = new Map<string, string>();
  for (const thing of things) {
    const before = words.get(thing.roomId);
    words.set(thing.roomId, before ? `${before}; ${wordsOf(thing)}` : wordsOf(thing));
  }
  return words;
}

/** "Covered pit; Deadfall (spent)", by the id of each room that has any. */
export function trapsByRoom(site: Site, state: SiteState): Map<string, string> {
  return byRoom(trapsOf(site, state), ({ id, name }) =>
    state.trapsSpent.includes(id) ? `${name} (spent)` : name,
  );
}

/** "Hidden treasure, 340 gp". */
export function hoardsByRoom(
  site: Site,
  state: SiteState,
  coins: readonly Coin[],
): Map<string, string> {
  return byRoom(hoardsOf(site, state), (hoard) =>
    state.hoardsTaken.includes(hoard.id)
      ? `${hoard.name} (taken)`
      : `${hoard.name}, ${worthWords(worthOf(hoard), coins)}`,
  );
}

/** All that each room's traps and hoards say, for the key's search. */
export function contentsText(site: Site, state: SiteState): Map<string, string> {
  const traps = trapsOf(site, state).map(({ roomId, name, note, builder, avoidance, check }) => ({
    roomId,
    words: ['trap', name, note, builder, avoidance, check.damage, check.condition, check.failure],
  }));
  const hoards = hoardsOf(site, state).map(({ roomId, name, keeping, note, lines }) => ({
    roomId,
    words: ['hoard', name, keeping, note, ...lines.map((line) => line.name)],
  }));
  return byRoom([...traps, ...hoards], ({ words }) => words.join('\n'));
}
