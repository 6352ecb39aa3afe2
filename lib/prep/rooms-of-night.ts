import { findSite, type Site } from '@/lib/places/site';
import type { PrepIndex, PrepRecord } from './records';
import type { Room } from './records/room';
import { possibleReferencesOf } from './references';

/** More than any night can play. The report is made afresh at each pause in typing. */
const MOST_ROOMS = 100;

function siteOf(record: PrepRecord, records: PrepIndex): Site | undefined {
  if (record.kind === 'site') return findSite(records, record.id);
  const holdsRooms = record.kind === 'level' || record.kind === 'section';
  return holdsRooms ? findSite(records, record.siteId) : undefined;
}

/** The rooms that a link to a site, a level or a section brings to a night's report. */
export function roomsBroughtBy(record: PrepRecord, records: PrepIndex): Room[] {
  const site = siteOf(record, records);
  if (!site) return [];
  if (record.kind === 'site') return site.rooms.slice(0, MOST_ROOMS);
  const rooms = record.kind === 'level' ? site.roomsOn(record.id) : site.roomsIn(record.id);
  return rooms.slice(0, MOST_ROOMS);
}

/** Those rooms, their owners, and what they place or link, apart from further rooms. */
export function idsBroughtBy(records: PrepIndex, id: string): string[] {
  const record = records.get(id);
  const site = record && siteOf(record, records);
  if (!record || !site) return [];
  const rooms = roomsBroughtBy(record, records);
  const parts = [site.record, ...site.levels, ...site.sections, ...rooms];
  const linked = rooms
    .flatMap(possibleReferencesOf)
    .filter((other) => records.has(other) && !site.room(other));
  return [...new Set([...parts.map((part) => part.id), ...linked])];
}
