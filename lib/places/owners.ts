// What holds a site together. Any other reference may dangle, but a part with no owner is unseen.
import { formatNumber } from '@/lib/engine/words';
import type { PrepRecord } from '@/lib/prep/records';
import { MAX_ROOMS } from '@/lib/prep/records/room';
import type { SitePart } from './site';

export interface Owner {
  kind: 'site' | 'level' | 'section' | 'room';
  id: string;
}

export function isSitePart(record: PrepRecord | null | undefined): record is SitePart {
  return record != null && 'siteId' in record;
}

/** The record that a part stands directly under. */
export function ownerOf(part: SitePart): Owner {
  if (part.kind === 'hoard' || part.kind === 'trap') return { kind: 'room', id: part.roomId };
  if (part.kind === 'room') return { kind: 'section', id: part.sectionId };
  if ('levelId' in part) return { kind: 'level', id: part.levelId };
  return { kind: 'site', id: part.siteId };
}

/** Why a site cannot have so many rooms, or null if it can. */
export function tooManyRooms(siteName: string, rooms: number): string | null {
  if (rooms <= MAX_ROOMS) return null;
  const [most, asked] = [MAX_ROOMS, rooms].map(formatNumber);
  return `A site can have ${most} rooms at most, and ${siteName} would have ${asked}.`;
}
