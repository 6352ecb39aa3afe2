// What the GM's map says of each exit, over and above the plan that players may see.
import type { Point, Room } from '@/lib/prep/records/room';
import { canLeaveBy, farEnd, roomTitle, type Site, type Way } from '../site';
import { courseOf, doorwayIn } from './courses';
import { FLIGHT, stairsFrom, STUB } from './draw-level';
import { stepFrom } from './shapes';

export type Sign = 'secret' | 'locked' | 'stuck' | 'oneWay';

export interface DoorMark {
  way: Way;
  roomId: string;
  at: Point;
  /** The way that a one-way exit may be passed. */
  heading: Point;
  signs: Sign[];
}

/** For an exit whose far end is not on this map. */
export interface Signpost {
  way: Way;
  at: Point;
  outward: Point;
  to: Room | null;
  words: string;
  title: string;
}

function signsOf({ exit }: Way, isOpened: boolean): Sign[] {
  const signs = {
    secret: exit.isSecret,
    locked: exit.isLocked && !isOpened,
    stuck: exit.isStuck && !isOpened,
    oneWay: exit.isOneWay,
  };
  return (['secret', 'locked', 'stuck', 'oneWay'] as const).filter((sign) => signs[sign]);
}

function signpostOf(site: Site, way: Way, room: Room, at: Point, outward: Point): Signpost {
  const to = farEnd(way, room.id);
  const isStairs = way.exit.type === 'stairs';
  const end = courseOf(site, way).path.at(-1) ?? stepFrom(at, outward, isStairs ? FLIGHT : STUB);
  if (!to) {
    // Stairs to no room may as well lead to a level that is not yet written as to daylight.
    const words = isStairs ? 'Stairs' : 'Out';
    const where = isStairs ? 'Stairs off the map' : `Out of ${site.record.name}`;
    const title = [where, way.exit.note].filter(Boolean).join(' · ');
    return { way, at: end, outward, to, words, title };
  }
  const climb = stairsFrom(site, way, room) === 'stairsUp' ? 'Up to' : 'Down to';
  const onward = isStairs ? climb : 'To';
  const lead = canLeaveBy(way, room.id) ? onward : 'From';
  const title = `${lead} ${roomTitle(to)}, ${site.levelOf(to).name}`;
  return { way, at: end, outward, to, words: `${lead} ${to.key}`, title };
}

export function exitMarksOf(
  site: Site,
  levelId: string,
  waysOpened: readonly string[] = [],
): { doors: DoorMark[]; signposts: Signpost[] } {
  const doors: DoorMark[] = [];
  const signposts: Signpost[] = [];
  for (const room of site.roomsOn(levelId)) {
    for (const way of site.waysOf(room.id)) {
      const doorway = doorwayIn(site, way, room);
      if (!doorway) continue;
      const { at, outward } = doorway;
      const far = farEnd(way, room.id);
      const isWhole = far && far.outline.length > 0 && site.levelOf(far).id === levelId;
      if (!isWhole) signposts.push(signpostOf(site, way, room, at, outward));

      const isHolder = way.from.id === room.id;
      const isMarkedAlready = isWhole && !isHolder && courseOf(site, way).path.length === 0;
      const signs = signsOf(way, waysOpened.includes(way.id));
      if (isMarkedAlready || signs.length === 0) continue;
      doors.push({
        way,
        roomId: room.id,
        at,
        heading: stepFrom([0, 0], outward, isHolder ? 1 : -1),
        signs,
      });
    }
  }
  return { doors, signposts };
}
