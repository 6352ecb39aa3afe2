import type { SiteState } from '@/lib/engine/state/site';
import { capitalised } from '@/lib/engine/words';
import type { Room } from '@/lib/prep/records/room';
import { exitsOf, sortOf } from '../key/exit-words';
import { farEnd, roomTitle, type Site, type Way } from '../site';

/** It is stuck or locked, and the party has yet to open it. */
export function isFast({ id, exit }: Way, state: SiteState): boolean {
  return (exit.isStuck || exit.isLocked) && !state.waysOpened.includes(id);
}

export function isSpiked({ id }: Way, state: SiteState): boolean {
  return state.waysSpiked.includes(id);
}

export function isKnown({ id, exit }: Way, state: SiteState): boolean {
  return !exit.isSecret || state.waysFound.includes(id);
}

/** The doors of a room that the party knows of, in the order of their digits. */
export function doorsOf(site: Site, state: SiteState, room: Room): Way[] {
  return exitsOf(site, room).filter((way) => way.exit.type === 'door' && isKnown(way, state));
}

/** "the door to 3. Barracks". */
export function doorName(way: Way, room: Room): string {
  const far = farEnd(way, room.id);
  return `the ${way.exit.type === 'door' ? 'door' : 'way'} ${far ? `to ${roomTitle(far)}` : 'out'}`;
}

/** What an exit is just now: "Stuck door", and later "Opened door" or "Spiked door". */
export function sortInPlay(way: Way, state: SiteState): string {
  const { exit } = way;
  const kind = `${exit.isSecret ? 'secret ' : ''}${exit.type}`;
  if (isSpiked(way, state)) return `Spiked ${kind}`;
  const isOpened = (exit.isStuck || exit.isLocked) && !isFast(way, state);
  return isOpened ? `Opened ${kind}` : sortOf(exit);
}

/** The site as its residents can walk it. They have the keys, but a spike stops them. */
export function withoutSpikedWays(site: Site, state: SiteState): Site {
  if (state.waysSpiked.length === 0) return site;
  return { ...site, waysOf: (id) => site.waysOf(id).filter((way) => !isSpiked(way, state)) };
}

/** Whether spikes hold every exit that joins two rooms. */
export function isBarred(site: Site, state: SiteState, fromId: string, toId: string): boolean {
  const between = site.waysOf(fromId).filter((way) => farEnd(way, fromId)?.id === toId);
  return between.length > 0 && between.every((way) => isSpiked(way, state));
}

/** What to ask before the party goes through a shut door, since players cannot unsee a room. */
export function shutWarning(way: Way, state: SiteState, room: Room): string | undefined {
  const warning = (how: string, remedy: string): string =>
    `${capitalised(doorName(way, room))} is ${how}: ${remedy}, or press again to go anyway.`;
  if (isSpiked(way, state)) return warning('spiked', 'pull the spike');
  if (isFast(way, state)) return warning(way.exit.isLocked ? 'locked' : 'stuck', 'force it');
  return undefined;
}
