import { roomTitle } from '@/lib/places/site';
import { folded, rankByName } from '@/lib/prep/rank-by-name';
import type { Room } from '@/lib/prep/records/room';

/** A whole key comes first, so that "1" and Enter opens room 1 and not room 12. Ties keep their order. */
export function findRooms(rooms: readonly Room[], text: string): Room[] {
  const typed = folded(text.trim());
  const keyed = rooms.filter(({ key }) => folded(key) === typed);
  const named = rankByName(rooms, text);
  const titles = rooms.map((room) => ({ room, name: roomTitle(room) }));
  const titled = rankByName(titles, text).map(({ room }) => room);
  return [...new Set([...keyed, ...named, ...titled])];
}

/** The room after or before the open one, or with none open the first or last of `nearby`. */
export function roomBeside(
  rooms: readonly Room[],
  open: Room | undefined,
  nearby: readonly Room[],
  step: 1 | -1,
): Room | undefined {
  if (open) return rooms[rooms.indexOf(open) + step];
  return nearby.at(step === 1 ? 0 : -1);
}
