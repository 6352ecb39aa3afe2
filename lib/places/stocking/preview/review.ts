// A level's sections, each with its contents beside its tags: what is there, and what is previewed.
import type { SiteState } from '@/lib/engine/state/site';
import type { Tag } from '@/lib/prep/records/front';
import type { Group } from '@/lib/prep/records/group';
import type { Hoard } from '@/lib/prep/records/hoard';
import type { Room } from '@/lib/prep/records/room';
import type { Level } from '@/lib/prep/records/site';
import type { Trap } from '@/lib/prep/records/trap';
import { groupsOf, hoardsOf, trapsOf } from '../../contents';
import { byKey, type Site } from '../../site';
import { budgetOf, type SectionBudget } from '../budget';
import { tagsOf } from '../tags';
import { unreplaced, type Fate } from './played';
import { hoardsIn, previewOf, stockingOf } from './preview';
import { waysNote } from './ways-in';

export interface InRoom<Thing> {
  thing: Thing;
  room: Room;
}

export interface SectionReview extends SectionBudget {
  tags: Tag[];
  rooms: Room[];
  /** Each in the order of the key. */
  groups: InRoom<Group>[];
  hoards: InRoom<Hoard>[];
  traps: InRoom<Trap>[];
  /** Those with no monster, treasure or trap. */
  emptyRooms: Room[];
  /** Previewed rooms whose treasure the budget trimmed or could not give. */
  shortRooms: Room[];
  waysNote: string | null;
}

function inRooms<Thing extends Group | Hoard | Trap>(
  rooms: readonly Room[],
  things: readonly Thing[],
): InRoom<Thing>[] {
  const byId = new Map(rooms.map((room) => [room.id, room]));
  const here = things.flatMap((thing) => {
    const room = byId.get(thing.roomId ?? '');
    return room ? { thing, room } : [];
  });
  return here.sort((one, other) => byKey(one.room, other.room));
}

export function reviewOf(
  site: Site,
  level: Level,
  state: SiteState,
  residents: readonly Fate[] = [],
): SectionReview[] {
  const stocking = stockingOf(site, level);
  const preview = stocking ? previewOf(site, state, stocking) : [];
  // Accepting puts a thing in the room that it was rolled for, whichever it names.
  const allGroups = [
    ...unreplaced(groupsOf(site, state), residents),
    ...preview.flatMap(({ group, roomId }) => (group ? { ...group, roomId } : [])),
  ];
  const allHoards = [...hoardsOf(site, state), ...hoardsIn(preview)];
  const allTraps = [...trapsOf(site, state), ...preview.flatMap(({ trap }) => trap ?? [])];
  const filled = new Set([...allGroups, ...allHoards, ...allTraps].map(({ roomId }) => roomId));
  const short = new Set(preview.filter((each) => each.shortfall > 0).map(({ roomId }) => roomId));

  return budgetOf(site, level, state, hoardsIn(preview)).sections.map((budget) => {
    const rooms = site.roomsIn(budget.section.id);
    return {
      ...budget,
      tags: tagsOf(level, budget.section),
      rooms,
      groups: inRooms(rooms, allGroups),
      hoards: inRooms(rooms, allHoards),
      traps: inRooms(rooms, allTraps),
      emptyRooms: rooms.filter(({ id }) => !filled.has(id)),
      shortRooms: rooms.filter(({ id }) => short.has(id)),
      waysNote: waysNote(site, budget.section),
    };
  });
}
