import { exitsOf } from '@/lib/places/key/exit-words';
import { canLeaveBy, farEnd, type Site } from '@/lib/places/site';
import type { Room } from '@/lib/prep/records/room';

export interface Step {
  digit: number;
  to: Room;
}

/** Where a group can go from here. An exit has the digit that it has in the room's entry. */
export function stepsFrom(site: Site, room: Room): Step[] {
  return exitsOf(site, room)
    .slice(0, 9)
    .flatMap((way, place) => {
      const to = farEnd(way, room.id);
      return to && canLeaveBy(way, room.id) ? { digit: place + 1, to } : [];
    });
}
