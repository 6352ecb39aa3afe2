import { byKey } from '@/lib/places/site';
import { recordsOfKind, type PrepIndex } from './records';
import type { RoomName } from './records/room';

/** Every room of every site, in the order of their keys. */
export function roomNamesIn(records: PrepIndex): RoomName[] {
  return recordsOfKind(records, 'room')
    .map(({ kind, id, siteId, key, name }) => ({ kind, id, siteId, key, name }))
    .sort(byKey);
}

/** A list from the server, brought up to date by the rooms that a tab has read or seen deleted. */
export function updatedNames(
  listed: RoomName[],
  records: PrepIndex,
  gone: ReadonlySet<string>,
): RoomName[] {
  const unread = listed.filter(({ id }) => !records.has(id) && !gone.has(id));
  const read = recordsOfKind(records, 'room');
  return read.length === 0 ? unread : [...unread, ...read].sort(byKey);
}
