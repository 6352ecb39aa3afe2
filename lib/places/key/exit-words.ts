import { capitalised } from '@/lib/engine/words';
import type { Exit, Room } from '@/lib/prep/records/room';
import { canLeaveBy, farEnd, roomTitle, type Site, type Way, byKey } from '../site';

export const OUTSIDE = 'Outside';

/** "Locked secret door", "Stairs". */
export function sortOf({ type, isLocked, isStuck, isSecret }: Exit): string {
  const marks = [isLocked && 'locked', isStuck && 'stuck', isSecret && 'secret'];
  return capitalised([marks.filter(Boolean).join(', '), type].join(' ').trim());
}

/** Blank for an exit that goes both ways. */
export function directionOf(way: Way, room: Room): string {
  if (!way.exit.isOneWay) return '';
  return canLeaveBy(way, room.id) ? 'one-way out' : 'one-way in';
}

/** The level at its far end, if that is another. */
function otherLevelOf(site: Site, way: Way, room: Room): string {
  const far = farEnd(way, room.id);
  return far && site.levelOf(far) !== site.levelOf(room) ? site.levelOf(far).name : '';
}

/** The room beyond by its name alone, unless another next door has that name too. */
export function nameBeyond(site: Site, way: Way, room: Room): string {
  const far = farEnd(way, room.id);
  if (!far) return OUTSIDE;
  const hasNamesake = site
    .waysOf(room.id)
    .map((other) => farEnd(other, room.id))
    .some((other) => other !== far && other?.name === far.name);
  return hasNamesake ? roomTitle(far) : far.name;
}

/** "7. Crypt (Below)", or "Outside". */
export function destinationOf(site: Site, way: Way, room: Room): string {
  const far = farEnd(way, room.id);
  const level = otherLevelOf(site, way, room);
  if (!far) return OUTSIDE;
  return level ? `${roomTitle(far)} (${level})` : roomTitle(far);
}

/** "Locked door, one-way out, to 7. Crypt (Below)". Without its note. */
export function exitWords(site: Site, way: Way, room: Room): string {
  const direction = directionOf(way, room);
  const sort = direction ? `${sortOf(way.exit)}, ${direction},` : sortOf(way.exit);
  const where = farEnd(way, room.id) ? destinationOf(site, way, room) : 'the outside';
  return `${sort} ${canLeaveBy(way, room.id) ? 'to' : 'from'} ${where}`;
}

/** By the key that each leads to, with the ways outside last. Their digits follow this order. */
export function exitsOf(site: Site, room: Room): Way[] {
  return site.waysOf(room.id).toSorted((one, other) => {
    const [first, second] = [farEnd(one, room.id), farEnd(other, room.id)];
    return first && second ? byKey(first, second) : Number(!first) - Number(!second);
  });
}
