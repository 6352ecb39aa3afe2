import { exitsOf } from '@/lib/places/key/exit-words';
import { canLeaveBy, type Way } from '@/lib/places/site';
import type { Desk } from '../desk';

const DIGITS = [...'123456789'];

/**
 * The digits that move the party now, by way. A slip of the finger must not jump them across the
 * site, give a secret away or send them up a chute. Each exit's digit is its place in the list, so
 * finding a secret renumbers nothing.
 */
export function partyDigits(
  desk: Pick<Desk, 'site' | 'state' | 'room' | 'groupId' | 'isDrawing'>,
): Map<Way, string> {
  const { site, state, room, groupId, isDrawing } = desk;
  if (!room || room.id !== state.partyRoomId || groupId !== null || isDrawing) return new Map();
  return new Map(
    exitsOf(site, room).flatMap((way, place) => {
      const digit = DIGITS[place];
      const isKnown = !way.exit.isSecret || state.waysFound.includes(way.id);
      return digit && isKnown && canLeaveBy(way, room.id) ? [[way, digit] as const] : [];
    }),
  );
}
