import { listOf } from '@/lib/engine/words';
import type { Room } from '@/lib/prep/records/room';
import type { Section } from '@/lib/prep/records/site';
import { roomsBeyond } from '../../paths';
import { canLeaveBy, farEnd, roomTitle, type Site, type Way } from '../../site';

export interface WayIn {
  way: Way;
  /** Null is outside the site. */
  from: Room | null;
  into: Room;
}

/** Every exit by which these rooms can be entered from any other place. */
function crossingsInto(site: Site, rooms: readonly Room[]): WayIn[] {
  const inside = new Set(rooms);
  return rooms.flatMap((into) =>
    site.waysOf(into.id).flatMap((way) => {
      const from = farEnd(way, into.id);
      const isOpen = from ? !inside.has(from) && canLeaveBy(way, from.id) : !way.exit.isOneWay;
      return isOpen ? { way, from, into } : [];
    }),
  );
}

/**
 * The ways by which a party could first reach these rooms. Stairs to a level that is reached only
 * through them are no way in. A site with no entrance keyed yet has every crossing counted.
 */
function waysInto(site: Site, rooms: readonly Room[]): WayIn[] {
  const crossings = crossingsInto(site, rooms);
  const entrances = crossingsInto(site, site.rooms).map(({ into }) => into.id);
  if (entrances.length === 0) return crossings;
  const inside = new Set(rooms.map(({ id }) => id));
  const reached = new Set(entrances.filter((id) => !inside.has(id)));
  // A set's loop takes in what is added to it on the way.
  for (const id of reached) {
    for (const next of roomsBeyond(site, id)) if (!inside.has(next)) reached.add(next);
  }
  return crossings.filter(({ from }) => from === null || reached.has(from.id));
}

/** "the secret door from 5. Chapel to 6. Vault". */
function wayInWords({ way: { exit }, from, into }: WayIn): string {
  const kind = [exit.isSecret && 'secret', exit.isOneWay && 'one-way', exit.type];
  const start = from ? roomTitle(from) : 'outside';
  return `the ${kind.filter(Boolean).join(' ')} from ${start} to ${roomTitle(into)}`;
}

/** A level's front door, in a section that leads on to others there, is how levels usually begin. */
function isFrontDoor(site: Site, { way, from, into }: WayIn, crossings: WayIn[]): boolean {
  const isOnLevel = (room: Room | null): boolean =>
    room !== null && site.levelOf(room).id === site.levelOf(into).id;
  return !way.exit.isSecret && !isOnLevel(from) && crossings.some((each) => isOnLevel(each.from));
}

/** What the GM should know of the ways into a section. Null when a party has a choice of them. */
export function waysNote(site: Site, section: Section): string | null {
  const rooms = site.roomsIn(section.id);
  const ways = waysInto(site, rooms);
  const plain = ways.filter(({ way }) => !way.exit.isSecret);
  if (rooms.length === 0 || plain.length > 1) return null;
  if (ways.length === 0) return 'No way in: no exit leads here from anywhere a party can reach.';
  if (ways.length === 1) {
    const crossings = crossingsInto(site, rooms);
    if (ways.every((way) => isFrontDoor(site, way, crossings))) return null;
    const only = listOf(ways.map(wayInWords));
    const others = crossings.length > 1 ? ' Its other exits only lead further in.' : '';
    return `Only one way in: ${only}.${others} A second would give the party a choice.`;
  }
  if (plain.length === 0) return `All ${ways.length} ways in are secret, so it may never be found.`;
  return `Only one way in is not secret: ${listOf(plain.map(wayInWords))}.`;
}
