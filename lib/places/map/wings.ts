// A wing is the rooms that can be walked between without a secret exit. Whoever stands in one
// may know nothing of another, so a corridor never makes way for a wing behind a secret.
import type { Room } from '@/lib/prep/records/room';
import { farEnd, type Site, type Way } from '../site';

/** The wing of every room that can be walked to from outside. No room has this id. */
export const OPEN_WING = '';

function isEntrance({ to, exit }: Way): boolean {
  return to === null && !exit.isSecret && !exit.isOneWay;
}

/** Each room's wing, by the room's id. Any but the open wing is named after one of its rooms. */
export function wingsOf(site: Site): Map<string, string> {
  const wings = new Map<string, string>();
  function flood(starts: Room[], wing: string): void {
    const reached = new Set(starts);
    for (const room of reached) {
      wings.set(room.id, wing);
      for (const way of site.waysOf(room.id)) {
        const far = farEnd(way, room.id);
        if (far && !way.exit.isSecret) reached.add(far);
      }
    }
  }
  flood(
    site.ways.filter(isEntrance).map(({ from }) => from),
    OPEN_WING,
  );
  for (const room of site.rooms) {
    if (!wings.has(room.id)) flood([room], room.id);
  }
  return wings;
}
