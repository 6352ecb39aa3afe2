import type { Site } from '@/lib/places/site';
import type { Room } from '@/lib/prep/records/room';
import type { Level, Section } from '@/lib/prep/records/site';
import type { SiteView } from '../desk';

export const VIEWS: SiteView[] = ['map', 'key', 'roster', 'sheet', 'stock', 'fronts'];

/** What the address bar says is open. Any id in it may name nothing. */
export interface Address {
  view: SiteView;
  level: string | null;
  section: string | null;
  room: string | null;
  group: string | null;
  /** Of stocking. */
  step: string | null;
}

export function readAddress(search: string): Address {
  const params = new URLSearchParams(search);
  return {
    view: VIEWS.find((view) => view === params.get('view')) ?? 'map',
    level: params.get('level'),
    section: params.get('section'),
    room: params.get('room'),
    group: params.get('group'),
    step: params.get('step'),
  };
}

export function writeAddress({ view, ...ids }: Address): string {
  const params = new URLSearchParams(view === 'map' ? {} : { view });
  for (const [name, id] of Object.entries(ids)) {
    if (id !== null) params.set(name, id);
  }
  if (view !== 'stock') params.delete('step');
  return params.toString();
}

export interface Opened {
  /** Undefined only in a site with no levels. */
  level: Level | undefined;
  section: Section | undefined;
  room: Room | undefined;
}

/** An address that names no place opens where the party is. */
export function openedBy(address: Address, site: Site, partyRoomId: string | null): Opened {
  const namesPlace = (address.room ?? address.section ?? address.level) !== null;
  const room = site.room(namesPlace ? address.room : partyRoomId);
  const named = room
    ? site.sectionOf(room)
    : site.sections.find(({ id }) => id === address.section);
  const levelId = named?.levelId ?? address.level;
  const level = site.levels.find(({ id }) => id === levelId) ?? site.levels[0];
  const section = named ?? site.sections.find((each) => each.levelId === level?.id);
  return { level, section, room };
}
