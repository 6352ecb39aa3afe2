// A site's records, joined up. Any of them may name one that is gone, and that is settled here.
import { addTo } from '@/lib/engine/grouping';
import { findRecord, type PrepIndex, type PrepRecord } from '@/lib/prep/records';
import type { Group } from '@/lib/prep/records/group';
import type { Hoard } from '@/lib/prep/records/hoard';
import type { Exit, Room, RoomName } from '@/lib/prep/records/room';
import type { Level, Section, SiteRecord } from '@/lib/prep/records/site';
import type { Stocking } from '@/lib/prep/records/stocking';
import type { Trap } from '@/lib/prep/records/trap';
import { possibleReferencesOf } from '@/lib/prep/references';
import { wayIdOf } from './way-id';

/** An exit with the rooms at its ends. */
export interface Way {
  /** Unique in the site, and the same whichever room holds the exit. */
  id: string;
  exit: Exit;
  /** The room that holds the exit. */
  from: Room;
  /** Null leads out of the site. */
  to: Room | null;
}

export interface Site {
  record: SiteRecord;
  levels: Level[];
  /** Level by level. */
  sections: Section[];
  /** Section by section, in the order of their keys. */
  rooms: Room[];
  groups: Group[];
  /** As written. Those that restocking has added are table state, and so are its groups. */
  hoards: Hoard[];
  traps: Trap[];
  stockings: Stocking[];
  ways: Way[];
  room(id: string | null | undefined): Room | undefined;
  sectionOf(room: Room): Section;
  levelOf(room: Room): Level;
  sectionsOn(levelId: string): Section[];
  roomsOn(levelId: string): Room[];
  roomsIn(sectionId: string): Room[];
  /** Every exit that touches a room, whichever end holds it. */
  waysOf(roomId: string): Way[];
}

export type SitePart = Extract<PrepRecord, { siteId: string }>;

const NATURALLY = new Intl.Collator('en', { numeric: true, sensitivity: 'base' });

/** 2 before 10, and 7a before 7b. */
export function byKey(one: RoomName, other: RoomName): number {
  return NATURALLY.compare(one.key, other.key) || one.id.localeCompare(other.id);
}

function byNumber(one: Level | Section, other: Level | Section): number {
  return one.number - other.number || one.id.localeCompare(other.id);
}

function byName<Part extends Group | Hoard | Trap>(one: Part, other: Part): number {
  return NATURALLY.compare(one.name, other.name) || one.id.localeCompare(other.id);
}

/** "3. Guard room". */
export function roomTitle({ key, name }: RoomName): string {
  return `${key}. ${name}`;
}

export function farEnd({ from, to }: Way, roomId: string): Room | null {
  return from.id === roomId ? to : from;
}

export function canLeaveBy({ exit, from }: Way, roomId: string): boolean {
  return !exit.isOneWay || from.id === roomId;
}

export function partsOfSite(prep: PrepIndex, siteId: string): SitePart[] {
  return [...prep.values()].filter(
    (record): record is SitePart => 'siteId' in record && record.siteId === siteId,
  );
}

/** The site, its parts, what they place or link, and all that its random tables may roll. */
export function idsOfSite(prep: PrepIndex, siteId: string): string[] {
  const site = findRecord(prep, 'site', siteId);
  const records = site ? [site, ...partsOfSite(prep, siteId)] : [];
  const linkedBy = (record: PrepRecord): string[] =>
    possibleReferencesOf(record).filter((id) => prep.has(id));
  const ids = new Set([siteId, ...records.map(({ id }) => id), ...records.flatMap(linkedBy)]);
  // A set's loop takes in what is added to it on the way.
  for (const id of ids) {
    const table = findRecord(prep, 'randomTable', id);
    for (const inner of table ? linkedBy(table) : []) ids.add(inner);
  }
  return [...ids];
}

function grouped<Item>(items: Item[], keysOf: (item: Item) => string[]): (key: string) => Item[] {
  const lists = new Map<string, Item[]>();
  for (const item of items) {
    for (const key of keysOf(item)) addTo(lists, key, item);
  }
  const none: Item[] = [];
  return (key) => lists.get(key) ?? none;
}

function waysOutOf(from: Room, rooms: ReadonlyMap<string, Room>): Way[] {
  const ways = from.exits.flatMap((exit) => {
    const to = exit.toId === null ? null : rooms.get(exit.toId);
    if (to === undefined || to === from) return [];
    const id = wayIdOf(from.id, exit.toId, exit.id);
    // Both name their holder, so that neither inherits being found when the other is removed.
    const hasNamesake = to?.exits.some((back) => back.id === exit.id && back.toId === from.id);
    return { id: hasNamesake ? `${id}/${from.id}` : id, exit, from, to };
  });
  // An exit that one room lists twice is one way.
  return [...new Map(ways.map((way) => [way.id, way])).values()];
}

function joinUp(record: SiteRecord, parts: SitePart[]): Site {
  const levels = parts.filter((part) => part.kind === 'level').sort(byNumber);
  const everySection = parts.filter((part) => part.kind === 'section').sort(byNumber);
  const sectionsOn = grouped(everySection, ({ levelId }) => [levelId]);
  const everyRoom = parts.filter((part) => part.kind === 'room').sort(byKey);
  const roomsIn = grouped(everyRoom, ({ sectionId }) => [sectionId]);

  const homes = new Map(
    levels.flatMap((level) =>
      sectionsOn(level.id).map((section) => [section.id, { level, section }] as const),
    ),
  );
  function homeOf(room: Room): { level: Level; section: Section } {
    const home = homes.get(room.sectionId);
    if (!home) throw new Error(`${roomTitle(room)} is no room of ${record.name}.`);
    return home;
  }

  const sections = [...homes.values()].map(({ section }) => section);
  const rooms = sections.flatMap(({ id }) => roomsIn(id));
  const roomsById = new Map(rooms.map((room) => [room.id, room]));
  const ways = rooms.flatMap((room) => waysOutOf(room, roomsById));
  return {
    record,
    levels,
    sections,
    rooms,
    groups: parts.filter((part) => part.kind === 'group').sort(byName),
    hoards: parts.filter((part) => part.kind === 'hoard').sort(byName),
    traps: parts.filter((part) => part.kind === 'trap').sort(byName),
    stockings: parts.filter((part) => part.kind === 'stocking'),
    ways,
    room: (id) => roomsById.get(id ?? ''),
    sectionOf: (room) => homeOf(room).section,
    levelOf: (room) => homeOf(room).level,
    sectionsOn: grouped(sections, ({ levelId }) => [levelId]),
    roomsOn: grouped(rooms, (room) => [homeOf(room).level.id]),
    roomsIn,
    waysOf: grouped(ways, ({ from, to }) => (to ? [from.id, to.id] : [from.id])),
  };
}

/** An index is never altered, so a site is joined up once for each edit, not for each command. */
const known = new WeakMap<PrepIndex, Map<string, Site>>();

export function findSite(prep: PrepIndex, siteId: string): Site | undefined {
  const record = findRecord(prep, 'site', siteId);
  if (!record) return undefined;
  const sites = known.get(prep) ?? new Map<string, Site>();
  const site = sites.get(siteId) ?? joinUp(record, partsOfSite(prep, siteId));
  known.set(prep, sites.set(siteId, site));
  return site;
}
