// What the GM settles before the dice do.
import type { Group } from '@/lib/prep/records/group';
import type { Hoard } from '@/lib/prep/records/hoard';
import type { Room } from '@/lib/prep/records/room';
import type { Level } from '@/lib/prep/records/site';
import { farEnd, type Site } from '../../site';
import { stockingOf } from './preview';

/** Accepting a room leaves it out, so a hoard in any other room is the GM's own too. */
export function specialsOn(site: Site, level: Level): (Group | Hoard)[] {
  const leftOut = new Set(stockingOf(site, level)?.leftOut);
  const here = new Set(site.roomsOn(level.id).map(({ id }) => id));
  return [
    ...site.groups.filter(({ isSpecial }) => isSpecial),
    ...site.hoards.filter(({ isSpecial, roomId }) => isSpecial || !leftOut.has(roomId)),
  ].filter(({ roomId }) => here.has(roomId ?? ''));
}

export function writtenRooms(site: Site, level: Level): Room[] {
  return site.roomsOn(level.id).filter(({ markdown }) => markdown.trim() !== '');
}

/** Where a party arrives: from outside, or from a level above. */
export function entranceRooms(site: Site, level: Level): Room[] {
  const placeOf = ({ id }: Level): number => site.levels.findIndex((each) => each.id === id);
  return site.roomsOn(level.id).filter((room) =>
    site.waysOf(room.id).some((way) => {
      const other = farEnd(way, room.id);
      const leadsOnlyOut = way.exit.isOneWay && way.from.id === room.id;
      return !leadsOnlyOut && (other === null || placeOf(site.levelOf(other)) < placeOf(level));
    }),
  );
}
