// How those who live in a site get about. They have the keys, and know the secret doors.
import { canLeaveBy, farEnd, type Site } from './site';

/** Sound goes both ways through a one-way door. */
type Traveller = 'walker' | 'sound';

/** The rooms from which this one is a single step. */
function leadingTo(site: Site, roomId: string, traveller: Traveller): string[] {
  return site.waysOf(roomId).flatMap((way) => {
    const other = farEnd(way, roomId);
    return other && (traveller === 'sound' || canLeaveBy(way, other.id)) ? other.id : [];
  });
}

/** How many exits each room is from this one, nearest first, as far as `reach`. */
export function stepsTo(
  site: Site,
  roomId: string,
  traveller: Traveller,
  reach = Infinity,
): Map<string, number> {
  const steps = new Map([[roomId, 0]]);
  // A map's loop takes in what is added to it on the way.
  for (const [id, count] of steps) {
    if (count >= reach) break;
    for (const other of leadingTo(site, id, traveller)) {
      if (!steps.has(other)) steps.set(other, count + 1);
    }
  }
  return steps;
}

/** The rooms that are one step out of this one. */
export function roomsBeyond(site: Site, roomId: string): string[] {
  return site
    .waysOf(roomId)
    .filter((way) => canLeaveBy(way, roomId))
    .flatMap((way) => farEnd(way, roomId)?.id ?? []);
}

/** The next room towards wherever `steps` counts from. Undefined once there, or with no way. */
export function stepTowards(
  site: Site,
  roomId: string,
  steps: ReadonlyMap<string, number>,
): string | undefined {
  const left = steps.get(roomId);
  if (!left) return undefined;
  return roomsBeyond(site, roomId).find((id) => steps.get(id) === left - 1);
}

/** Each room entered on the shortest walk. Null if there is none. */
export function walkBetween(site: Site, fromId: string, toId: string): string[] | null {
  const steps = stepsTo(site, toId, 'walker');
  if (!steps.has(fromId)) return null;
  const walk: string[] = [];
  let next = stepTowards(site, fromId, steps);
  while (next) {
    walk.push(next);
    next = stepTowards(site, next, steps);
  }
  return walk;
}
