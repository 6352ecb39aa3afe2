import type { Room } from '@/lib/prep/records/room';
import { canLeaveBy, farEnd, type Site, type Way } from '../site';

/** Across each row of the map, from the top. Rooms that are not on it come last. */
export function inReadingOrder(rooms: readonly Room[]): Room[] {
  const placed = rooms
    .filter(({ outline }) => outline.length > 0)
    .map((room) => {
      const downs = room.outline.map(([, down]) => down);
      const left = Math.min(...room.outline.map(([across]) => across));
      return { room, left, top: Math.min(...downs), bottom: Math.max(...downs) };
    })
    .sort((one, other) => one.top - other.top);

  const rows: (typeof placed)[] = [];
  let rowEnds = -Infinity;
  for (const each of placed) {
    if (each.top >= rowEnds) {
      rows.push([]);
      rowEnds = (each.top + each.bottom) / 2;
    }
    rows.at(-1)?.push(each);
  }
  return [
    ...rows.flatMap((row) =>
      row.sort((one, other) => one.left - other.left).map(({ room }) => room),
    ),
    ...rooms.filter(({ outline }) => outline.length === 0),
  ];
}

/** Where each room stands in the site's key. */
type Places = Map<Room, number>;

/** Where a party would come into these rooms: from outside, or else from the earliest other room. */
function entrancesOf(site: Site, rooms: readonly Room[], places: Places): Room[] {
  const inside = new Set(rooms);
  return rooms
    .flatMap((room) =>
      site.waysOf(room.id).flatMap((way) => {
        const other = farEnd(way, room.id);
        if (other && (inside.has(other) || !canLeaveBy(way, other.id))) return [];
        const place = other ? (places.get(other) ?? 0) : -1;
        return { room, rank: place + (way.exit.isSecret ? places.size + 1 : 0) };
      }),
    )
    .sort((one, other) => one.rank - other.rank)
    .map(({ room }) => room);
}

/** Side rooms first, and then on down each branch to its end. At a fork the lower key leads. */
function walkSection(site: Site, rooms: readonly Room[], places: Places): Room[] {
  const waiting = new Set(rooms);
  const isDeadEnd = (room: Room): boolean => site.waysOf(room.id).length === 1;

  function beyond(room: Room): Room[] {
    const isTaken = (way: Way, other: Room): boolean =>
      canLeaveBy(way, room.id) && (!way.exit.isSecret || isDeadEnd(other));
    return site
      .waysOf(room.id)
      .flatMap((way) => {
        const other = farEnd(way, room.id);
        return other && waiting.has(other) && isTaken(way, other) ? other : [];
      })
      .sort((one, other) => (places.get(one) ?? 0) - (places.get(other) ?? 0))
      .sort((one, other) => Number(isDeadEnd(other)) - Number(isDeadEnd(one)));
  }

  const walked: Room[] = [];
  for (const start of [...entrancesOf(site, rooms, places), ...rooms]) {
    const ahead = [start];
    for (let room = ahead.pop(); room; room = ahead.pop()) {
      if (!waiting.delete(room)) continue;
      walked.push(room);
      ahead.push(...beyond(room).reverse());
    }
  }
  return walked;
}

/** Each section's rooms as a party would meet them, having come through the sections before it. */
export function inWalkingOrder(site: Site, sectionIds: readonly string[]): Room[][] {
  const places: Places = new Map(site.rooms.map((room, place) => [room, place]));
  return sectionIds.map((id) => {
    const start = site.rooms.findIndex(({ sectionId }) => sectionId === id);
    const walked = walkSection(site, site.roomsIn(id), places);
    walked.forEach((room, place) => places.set(room, start + place));
    return walked;
  });
}
