import type { Point, Room } from '@/lib/prep/records/room';
import { farEnd, type Site, type Way } from '../site';
import { courseOf, doorwayIn } from './courses';
import type { Bounds, Drawing, DrawnDoorway, DrawnPassage } from './drawing';
import { boundsOf, stepFrom } from './shapes';

/** What the party has seen. */
export interface Known {
  rooms: ReadonlySet<string>;
  /** Secret exits, by the ids of their ways. */
  waysFound: ReadonlySet<string>;
}

/** Every passage into the unknown is this long and straight, whatever lies beyond. */
export const STUB = 1.5;
export const FLIGHT = 2;

/** Levels are numbered from the top. Within one, stairs go down from the room that holds them. */
export function stairsFrom(site: Site, way: Way, room: Room): 'stairsUp' | 'stairsDown' {
  const far = farEnd(way, room.id);
  if (!far) return 'stairsUp';
  const depthOf = (end: Room): number => site.levels.indexOf(site.levelOf(end));
  const drop = depthOf(far) - depthOf(room) || (way.from.id === room.id ? 1 : -1);
  return drop > 0 ? 'stairsDown' : 'stairsUp';
}

function byPlace(one: Point = [0, 0], other: Point = [0, 0]): number {
  return one[1] - other[1] || one[0] - other[0];
}

function typeOf(site: Site, way: Way, room: Room): DrawnDoorway['type'] {
  if (way.exit.type === 'stairs') return stairsFrom(site, way, room);
  return way.exit.isSecret ? 'door' : way.exit.type;
}

/** The way that a passage runs would tell which room holds its exit, and so which way is one-way. */
function wholePassage(path: Point[]): DrawnPassage {
  return { path: byPlace(path[0], path.at(-1)) > 0 ? path.toReversed() : path, fadesOut: false };
}

/**
 * A level's plan: the GM's, or with `known` the players'. On the GM's a secret exit has its
 * passage behind an unbroken wall, and is marked by whoever shows it.
 */
export function drawLevel(site: Site, levelId: string, known?: Known): Drawing {
  const listed = known
    ? [...known.rooms].flatMap((id) => site.room(id) ?? [])
    : site.roomsOn(levelId);
  const rooms = new Set(
    listed.filter((room) => room.outline.length > 0 && site.levelOf(room).id === levelId),
  );
  const passages: DrawnPassage[] = [];
  const doorways: DrawnDoorway[] = [];

  function drawExit(way: Way, room: Room): void {
    const doorway = doorwayIn(site, way, room);
    if (!doorway) return;
    const { at, outward } = doorway;
    const far = farEnd(way, room.id);
    const isWhole = far !== null && rooms.has(far);
    const isHolder = way.from.id === room.id;
    const isStairs = way.exit.type === 'stairs';
    const path = isWhole || (!far && !known) ? courseOf(site, way).path : [];

    if (isWhole) {
      if (isHolder && path.length > 0) passages.push(wholePassage(path));
    } else if (path.length > 0) {
      passages.push({ path, fadesOut: true });
    } else {
      passages.push({
        path: [at, stepFrom(at, outward, isStairs ? FLIGHT : STUB)],
        fadesOut: !isStairs,
      });
    }

    if (way.exit.isSecret && !known) return;
    if (isWhole && path.length === 0) {
      // A shared wall has one gap, drawn from the same side whichever room holds the exit.
      const isDrawnHere = isStairs ? isHolder : byPlace(outward, [0, 0]) > 0;
      if (!isDrawnHere) return;
    }
    const isStairFoot = isStairs && isWhole && !isHolder;
    doorways.push({ at, outward, type: isStairFoot ? 'opening' : typeOf(site, way, room) });
  }

  for (const room of rooms) {
    for (const way of site.waysOf(room.id)) {
      if (!known || !way.exit.isSecret || known.waysFound.has(way.id)) drawExit(way, room);
    }
  }

  // In the order of the page, since the order of keys or exits is the GM's business.
  return {
    rooms: [...rooms]
      .map(({ outline, look }) => ({ outline, look }))
      .sort((one, other) => byPlace(one.outline[0], other.outline[0])),
    passages: passages.sort((one, other) => byPlace(one.path[0], other.path[0])),
    doorways: doorways.sort((one, other) => byPlace(one.at, other.at)),
  };
}

export function boundsOfDrawing({ rooms, passages }: Drawing): Bounds {
  return boundsOf([
    ...rooms.flatMap(({ outline }) => outline),
    ...passages.flatMap(({ path }) => path),
  ]);
}
