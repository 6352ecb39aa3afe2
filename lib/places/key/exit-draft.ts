// An exit as the GM sees it from one room, whichever of its two rooms holds it.
import { changed, created, type Change } from '@/lib/prep/change';
import { rankByName } from '@/lib/prep/rank-by-name';
import type { Exit, Room } from '@/lib/prep/records/room';
import { changingWay, isSameExit, newExit, reversing } from '../edits/exit-edits';
import { canLeaveBy, farEnd, roomTitle, type Site, type Way } from '../site';

export type Direction = 'both' | 'out' | 'in';

export interface ExitDraft extends Pick<
  Exit,
  'type' | 'isLocked' | 'isStuck' | 'isSecret' | 'note'
> {
  /** Null is outside. It may be a room that the site does not have yet. */
  far: Room | null;
  direction: Direction;
}

export function draftOf(way: Way | undefined, room: Room): ExitDraft {
  const { type, isLocked, isStuck, isSecret, isOneWay, note } = way?.exit ?? newExit('', {});
  const oneWay = way && canLeaveBy(way, room.id) ? 'out' : 'in';
  const far = way ? farEnd(way, room.id) : null;
  return { type, isLocked, isStuck, isSecret, note, far, direction: isOneWay ? oneWay : 'both' };
}

/** `way` is the exit as it was, or undefined for a new one. */
export function savingExit(
  site: Site,
  room: Room,
  way: Way | undefined,
  draft: ExitDraft,
  newId: () => string,
): Change[] {
  const { direction, far: chosen, ...sort } = draft;
  const far = site.room(chosen?.id) ?? chosen;
  const fields = { ...sort, isOneWay: direction !== 'both' };
  const keepsEnds = way !== undefined && farEnd(way, room.id)?.id === far?.id;
  const [from, to] = far && direction === 'in' ? [far, room] : [room, far];
  if (keepsEnds) {
    const isTurned = direction !== 'both' && way.from.id !== from.id;
    return isTurned ? reversing(way, fields) : changingWay(way, fields);
  }

  const exit = newExit(newId(), { ...fields, toId: to?.id ?? null });
  const touched = new Map(
    [way?.from, room, far].flatMap((one) => (one ? [[one.id, one] as const] : [])),
  );
  return [...touched.values()].flatMap((one) => {
    const kept = one.exits.filter((each) => one.id !== way?.from.id || !isSameExit(each, way.exit));
    const exits = one.id === from.id ? [...kept, exit] : kept;
    if (!site.room(one.id)) return created({ ...one, exits });
    return one.id === from.id || one.id === way?.from.id ? changed(one, { exits }) : [];
  });
}

/** The other rooms that a key or a name could mean. An exact key leads, and then this level. */
export function findRooms(site: Site, room: Room, typed: string): Room[] {
  const query = typed.trim().toLowerCase();
  const isNear = (other: Room): number => Number(site.levelOf(other) === site.levelOf(room));
  const others = site.rooms
    .filter(({ id }) => id !== room.id)
    .toSorted((one, other) => isNear(other) - isNear(one));
  const titled = others.map((other) => ({ name: roomTitle(other), other }));
  const keyed = others.filter(({ key }) => key.toLowerCase() === query);
  return [...new Set([...keyed, ...rankByName(titled, query).map(({ other }) => other)])];
}
