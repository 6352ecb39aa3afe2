import { roomTitle } from '@/lib/places/site';
import type { RoomName } from '@/lib/prep/records/room';
import type { SiteRecord } from '@/lib/prep/records/site';

export interface Choice {
  value: string;
  label: string;
}

/** A list to choose a record from. It starts with none, and keeps a choice that has been deleted. */
export function choicesFor(chosenId: string | null, none: string, records: Choice[]): Choice[] {
  const isListed = chosenId === null || records.some(({ value }) => value === chosenId);
  const deleted = isListed ? [] : [{ value: chosenId, label: 'Something deleted' }];
  return [{ value: '', label: none }, ...deleted, ...records];
}

export function byName(records: readonly { id: string; name: string }[], kind?: string): Choice[] {
  return records
    .map(({ id, name }) => ({ value: id, label: kind ? `${name} (${kind})` : name }))
    .sort((a, b) => a.label.localeCompare(b.label));
}

/** Each site, followed by its rooms in the order given. */
export function bySite(sites: readonly SiteRecord[], rooms: readonly RoomName[]): Choice[] {
  return byName(sites).flatMap(({ value, label }) => [
    { value, label: `${label} (site)` },
    ...rooms
      .filter(({ siteId }) => siteId === value)
      .map((room) => ({ value: room.id, label: `${roomTitle(room)} (${label})` })),
  ]);
}
