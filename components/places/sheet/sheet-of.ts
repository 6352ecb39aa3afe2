import { farEnd, type Site, type Way } from '@/lib/places/site';
import { linesOf } from '@/lib/prep/outlook';
import type { PrepIndex, PrepRecord, RecordKind, RecordOf } from '@/lib/prep/records';
import type { Group, Post } from '@/lib/prep/records/group';
import type { Room } from '@/lib/prep/records/room';
import type { Section } from '@/lib/prep/records/site';
import { linkedIds, placedIds } from '@/lib/prep/markdown';

/** Something that the section's text or its rooms' name, once however many of them do. */
export interface Keyed<Record> {
  record: Record;
  /** Empty if only the section's own text has it. */
  keys: string[];
}

export interface Sheet {
  rooms: Room[];
  groups: Group[];
  checks: Keyed<RecordOf<'check' | 'rules'>>[];
  rewards: Keyed<RecordOf<'reward'>>[];
  fights: Keyed<RecordOf<'fight'>>[];
  /** Exits to other sections, or out of the site, each with its room in this one. */
  ways: { way: Way; room: Room }[];
  creatures: { creatureId: string; name: string }[];
}

function keyedIn(section: Section, rooms: Room[], prep: PrepIndex): Keyed<PrepRecord>[] {
  const keysById = new Map(linkedIds(section.markdown).map((id): [string, string[]] => [id, []]));
  for (const { key, markdown } of rooms) {
    for (const id of linkedIds(markdown)) keysById.set(id, [...(keysById.get(id) ?? []), key]);
  }
  return [...keysById].flatMap(([id, keys]) => {
    const record = prep.get(id);
    return record ? { record, keys } : [];
  });
}

/** What a section holds as it was written, whatever has happened there since. */
export function sheetOf(site: Site, section: Section, prep: PrepIndex): Sheet {
  const rooms = site.roomsIn(section.id);
  const keyed = keyedIn(section, rooms, prep);
  const isHere = (roomId: string | null | undefined): boolean =>
    site.room(roomId)?.sectionId === section.id;

  function ofKind<Kind extends RecordKind>(...kinds: Kind[]): Keyed<RecordOf<Kind>>[] {
    return keyed.filter((each): each is Keyed<RecordOf<Kind>> =>
      kinds.some((kind) => kind === each.record.kind),
    );
  }

  function comesHere(post: Post | null): boolean {
    if (!post) return false;
    return isHere(post.roomId) || (post.mobility === 'patrol' && post.routeIds.some(isHere));
  }

  const placeOf = ({ roomId }: Group): number => site.rooms.findIndex(({ id }) => id === roomId);
  const groups = site.groups
    .filter(
      (group) => comesHere(group) || (site.record.secondRoster !== '' && comesHere(group.second)),
    )
    .sort((one, other) => placeOf(one) - placeOf(other));
  // A link to a fight may only say that it happens elsewhere.
  const fights = ofKind('fight')
    .map(({ record }) => {
      const homes = rooms.filter(({ markdown }) => placedIds(markdown).includes(record.id));
      return { record, keys: homes.map(({ key }) => key) };
    })
    .filter(({ keys }) => keys.length > 0);
  const lines = [
    ...groups.flatMap(({ members }) => members),
    ...fights.flatMap(({ record }) => linesOf(record)),
    ...ofKind('creature').map(({ record }) => ({ creatureId: record.id, name: '' })),
  ];
  const creatures = new Map(
    lines.map(({ creatureId, name }) => [`${creatureId} ${name}`, { creatureId, name }]),
  );
  return {
    rooms,
    groups,
    checks: ofKind('check', 'rules'),
    rewards: ofKind('reward'),
    fights,
    ways: rooms.flatMap((room) =>
      site
        .waysOf(room.id)
        .filter((way) => !isHere(farEnd(way, room.id)?.id))
        .map((way) => ({ way, room })),
    ),
    creatures: [...creatures.values()],
  };
}
