// Where each exit lies on the map. A level is laid out only when its outlines or exits change.
import { LRUCache } from 'lru-cache';
import type { Room } from '@/lib/prep/records/room';
import type { Site, Way } from '../site';
import { layOut, signatureOf, type Course, type Courses, type Floor } from './lay-out';
import type { Doorway } from './walls';
import { OPEN_WING, wingsOf } from './wings';

const NOWHERE: Course = { from: null, to: null, path: [] };

/** A site is new after any edit at all, so a layout is kept by what it was made from. */
const bySignature = new LRUCache<string, Courses>({
  max: 200,
  maxSize: 8_000_000,
  sizeCalculation: (_courses, signature) => signature.length,
});
/** So that a signature is taken once for each edit, and not for each exit. */
const bySite = new WeakMap<Site, Map<string, Courses>>();

function floorOf(site: Site, levelId: string): Floor {
  const rooms = site.roomsOn(levelId);
  const wings = wingsOf(site);
  return {
    rooms,
    ways: [...new Set(rooms.flatMap(({ id }) => site.waysOf(id)))],
    wingOf: (room) => (room && wings.get(room.id)) ?? OPEN_WING,
  };
}

function coursesOn(floor: Floor): Courses {
  const signature = signatureOf(floor);
  const courses = bySignature.get(signature) ?? layOut(floor);
  bySignature.set(signature, courses);
  return courses;
}

function courseNear(site: Site, room: Room, way: Way): Course {
  const levelId = site.levelOf(room).id;
  const levels = bySite.get(site) ?? new Map<string, Courses>();
  const courses = levels.get(levelId) ?? coursesOn(floorOf(site, levelId));
  bySite.set(site, levels.set(levelId, courses));
  return courses.get(way.id) ?? NOWHERE;
}

/** Each doorway is on the map of its own room's level. */
export function courseOf(site: Site, way: Way): Course {
  const { from, path } = courseNear(site, way.from, way);
  return { from, to: way.to && courseNear(site, way.to, way).to, path };
}

/** The exit's doorway in one of its rooms. */
export function doorwayIn(site: Site, way: Way, room: Room): Doorway | null {
  const course = courseNear(site, room, way);
  return way.from.id === room.id ? course.from : course.to;
}
