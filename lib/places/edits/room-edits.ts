import { changed, deleted, isSame, type Change } from '@/lib/prep/change';
import type { Group, Post } from '@/lib/prep/records/group';
import { roomSchema, type Room } from '@/lib/prep/records/room';
import type { Level, Section } from '@/lib/prep/records/site';
import type { Site } from '../site';
import { habitOf, keyMaker } from './keys';
import { withExitsPinned } from './pin-exits';
import { inReadingOrder, inWalkingOrder } from './room-order';

export type KeyOrder = 'walking' | 'reading';

/** In the section's habit, or its level's while it is empty. No room on the level has it. */
export function nextKey(site: Site, sectionId: string): string {
  const section = site.sections.find(({ id }) => id === sectionId);
  const onLevel = site.roomsOn(section?.levelId ?? '');
  const inSection = site.roomsIn(sectionId);
  const habit = habitOf(inSection.length > 0 ? inSection : onLevel);
  return keyMaker(onLevel)(habit, habit.last + 1);
}

/** Save it with `created`. */
export function newRoom(
  site: Site,
  sectionId: string,
  newId: () => string,
  fields: Partial<Room> = {},
): Room {
  const key = nextKey(site, sectionId);
  const blank = { kind: 'room', id: newId(), siteId: site.record.id, sectionId, key };
  // The caller's fields may be what the GM has typed, and saving says what is wrong with those.
  return { ...roomSchema.parse({ ...blank, name: 'New room' }), ...fields };
}

/** A patrol that has lost its room starts from its next stop. */
function postWithout(post: Post, gone: ReadonlySet<string>): Post {
  const { roomId, mobility } = post;
  const routeIds = post.routeIds.filter((id) => !gone.has(id));
  if (roomId === null || !gone.has(roomId)) return { roomId, mobility, routeIds };
  if (mobility !== 'patrol') return { roomId: null, mobility, routeIds };
  return { roomId: routeIds[0] ?? null, mobility, routeIds: routeIds.slice(1) };
}

function groupWithout(group: Group, gone: ReadonlySet<string>): Change {
  const second = group.second && postWithout(group.second, gone);
  return changed(group, { ...postWithout(group, gone), second });
}

/**
 * The rooms go, with their hoards and traps, the exits to them and their place in posts and
 * patrols. A fact keeps its route through one, as through a deleted scene: it stands as gone, which
 * warns of a fact out of reach.
 */
export function deletingRooms(site: Site, roomIds: readonly string[]): Change[] {
  const gone = new Set(roomIds);
  const leadsToGone = ({ toId }: { toId: string | null }): boolean => gone.has(toId ?? '');
  const withoutExits = (room: Room): Room =>
    room.exits.some(leadsToGone)
      ? { ...room, exits: room.exits.filter((exit) => !leadsToGone(exit)) }
      : room;
  const left = site.rooms.filter(({ id }) => !gone.has(id));
  const mended = withExitsPinned(site, left.map(withoutExits));
  return [
    ...site.rooms.filter(({ id }) => gone.has(id)).map(deleted),
    ...[...site.hoards, ...site.traps].filter(({ roomId }) => gone.has(roomId)).map(deleted),
    ...left.flatMap((room, place) => {
      const { exits } = mended[place] ?? room;
      return exits === room.exits ? [] : changed(room, { exits });
    }),
    ...site.groups
      .map((group) => groupWithout(group, gone))
      .filter(({ before, after }) => !isSame(before, after)),
  ];
}

/** Each section keeps its habit. A whole level starts again from 1, and a section from its lowest. */
export function renumbering(site: Site, part: Level | Section, order: KeyOrder): Change[] {
  const isLevel = part.kind === 'level';
  const sections = isLevel ? site.sections.filter(({ levelId }) => levelId === part.id) : [part];
  const others = isLevel
    ? []
    : site.roomsOn(part.levelId).filter(({ sectionId }) => sectionId !== part.id);
  const takeKey = keyMaker(others);
  const ids = sections.map(({ id }) => id);
  const ordered =
    order === 'walking'
      ? inWalkingOrder(site, ids)
      : ids.map((id) => inReadingOrder(site.roomsIn(id)));
  return ordered.flatMap((rooms) => {
    const habit = habitOf(rooms);
    return rooms.flatMap((room) => {
      const key = takeKey(habit, isLevel ? 1 : habit.first);
      return key === room.key ? [] : changed(room, { key });
    });
  });
}
