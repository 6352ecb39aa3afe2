import type { Level } from '@/lib/prep/records/site';
import type { Stocking } from '@/lib/prep/records/stocking';
import type { Kit } from '../kit';
import { stockRooms } from '../stock-rooms';
import { previewOf, roomsToStock } from './preview';

/** Rolls these rooms, or all of them. A locked room is never rolled. */
export function rolling(
  kit: Kit,
  level: Level,
  stocking: Stocking,
  roomIds?: readonly string[],
): { stocking: Stocking; problems: string[] } {
  const { site, state } = kit;
  const locked = stocking.preview.filter(({ isLocked }) => isLocked);
  const lockedIds = new Set(locked.map(({ roomId }) => roomId));
  const rooms = roomsToStock(site, state, stocking).filter(
    ({ id }) => !lockedIds.has(id) && (roomIds?.includes(id) ?? true),
  );
  const rolledIds = new Set(rooms.map(({ id }) => id));
  const kept = previewOf(site, state, stocking).filter(({ roomId }) => !rolledIds.has(roomId));
  const { contents, problems } = stockRooms(kit, level, rooms, { kept });
  // A locked room that is left out for now keeps what the GM made of it.
  const setAside = locked.filter((each) => !kept.includes(each));
  const fresh = contents.map((each) => ({ ...each, isLocked: false }));
  return { stocking: { ...stocking, preview: [...kept, ...setAside, ...fresh] }, problems };
}
