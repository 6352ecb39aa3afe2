// A level's stocking while it is a preview. Each change gives the new record, for the page to save.
import type { SiteState } from '@/lib/engine/state/site';
import type { Hoard } from '@/lib/prep/records/hoard';
import type { Room } from '@/lib/prep/records/room';
import type { Level } from '@/lib/prep/records/site';
import type { Contents, Previewed, Stocking } from '@/lib/prep/records/stocking';
import { groupsOf, hoardsOf } from '../../contents';
import type { Site } from '../../site';

export function stockingOf(site: Site, level: Level): Stocking | undefined {
  return site.stockings.find(({ levelId }) => levelId === level.id);
}

export function newStocking(level: Level, id: string): Stocking {
  return {
    kind: 'stocking',
    id,
    siteId: level.siteId,
    levelId: level.id,
    leftOut: [],
    preview: [],
  };
}

/** The rooms that have a group or a hoard already, which is how special ones come first. */
export function occupiedRoomIds(site: Site, state: SiteState): Set<string> {
  const placed = [...groupsOf(site, state), ...hoardsOf(site, state)];
  return new Set(placed.flatMap(({ roomId }) => roomId ?? []));
}

/** The rooms that stocking is for, in the order of the key. */
export function roomsToStock(site: Site, state: SiteState, stocking: Stocking): Room[] {
  const passedOver = new Set([...occupiedRoomIds(site, state), ...stocking.leftOut]);
  return site.roomsOn(stocking.levelId).filter(({ id }) => !passedOver.has(id));
}

/**
 * What accepting would put in, in the order of the key. Since it was rolled, a room may have been
 * deleted, left out or given a monster. What the GM locked in that last kind still goes in.
 */
export function previewOf(site: Site, state: SiteState, stocking: Stocking): Previewed[] {
  const rolled = new Map(stocking.preview.map((contents) => [contents.roomId, contents]));
  const open = new Set(roomsToStock(site, state, stocking).map(({ id }) => id));
  const leftOut = new Set(stocking.leftOut);
  return site
    .roomsOn(stocking.levelId)
    .flatMap(({ id }) => rolled.get(id) ?? [])
    .filter(({ roomId, isLocked }) => open.has(roomId) || (isLocked && !leftOut.has(roomId)));
}

export function hoardsIn(contents: readonly Contents[]): Hoard[] {
  return contents.flatMap(({ hoard }) => hoard ?? []);
}

function withRoom(stocking: Stocking, roomId: string, fields: Partial<Previewed>): Stocking {
  const preview = stocking.preview.map((each) =>
    each.roomId === roomId ? { ...each, ...fields } : each,
  );
  return { ...stocking, preview };
}

export function locking(stocking: Stocking, roomId: string, isLocked: boolean): Stocking {
  return withRoom(stocking, roomId, { isLocked });
}

/** What the GM writes is locked, so that no roll replaces it. */
export function editing(
  stocking: Stocking,
  roomId: string,
  fields: Partial<Pick<Contents, 'group' | 'hoard' | 'trap' | 'dressing'>>,
): Stocking {
  const settled = 'hoard' in fields ? { shortfall: 0 } : {};
  return withRoom(stocking, roomId, { ...fields, ...settled, isLocked: true });
}

export function leavingOut(
  stocking: Stocking,
  roomIds: readonly string[],
  isOut: boolean,
): Stocking {
  const named = new Set(roomIds);
  const others = stocking.leftOut.filter((id) => !named.has(id));
  return { ...stocking, leftOut: isOut ? [...others, ...named] : others };
}
