import { changed, type Change } from '@/lib/prep/change';
import type { Point, Room } from '@/lib/prep/records/room';
import { farEnd, type Site, type Way } from '../site';
import { mendedStart, runsThrough } from './passages';

function mendedPath(site: Site, way: Way, room: Room, outline: Point[]): Point[] {
  const { path } = way.exit;
  const other = farEnd(way, room.id);
  const isHolder = way.from.id === room.id;
  const isOnOneMap = other !== null && site.levelOf(other) === site.levelOf(room);
  // A path lies on the map of the room that holds it.
  if (path.length === 0 || (!isHolder && !isOnOneMap)) return path;
  const mended = isHolder
    ? mendedStart(path, room.outline, outline)
    : mendedStart(path.toReversed(), room.outline, outline).toReversed();
  return isOnOneMap && runsThrough(mended, other.outline) ? [] : mended;
}

/** Gives a room a new outline, or none, and mends the hand-laid passages that end at it. */
export function outlining(site: Site, room: Room, outline: Point[]): Change[] {
  const edited = new Map<Room, Room>([[room, { ...room, outline }]]);
  for (const way of site.waysOf(room.id)) {
    const path = mendedPath(site, way, room, outline);
    if (path === way.exit.path) continue;
    const holder = edited.get(way.from) ?? way.from;
    const exits = holder.exits.map((exit) => (exit === way.exit ? { ...exit, path } : exit));
    edited.set(way.from, { ...holder, exits });
  }
  return [...edited].map(([before, after]) => changed(before, after));
}
