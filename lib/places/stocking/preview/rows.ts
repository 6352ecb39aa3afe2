// Every room of a level, with what was rolled for it beside what it holds already.
import { groupBy } from '@/lib/engine/grouping';
import type { SiteState } from '@/lib/engine/state/site';
import type { Group } from '@/lib/prep/records/group';
import type { Hoard } from '@/lib/prep/records/hoard';
import type { Room } from '@/lib/prep/records/room';
import type { Previewed, Stocking } from '@/lib/prep/records/stocking';
import type { Trap } from '@/lib/prep/records/trap';
import { groupsOf, hoardsOf, trapsOf } from '../../contents';
import type { Site } from '../../site';
import { doneWith, unreplaced, type Fate } from './played';
import { previewOf } from './preview';

/** An accepted room is `occupied`, or if it was given no group or hoard, `leftOut`. */
export type RoomStatus = 'rolled' | 'waiting' | 'occupied' | 'leftOut';

export interface PreviewRow {
  room: Room;
  status: RoomStatus;
  rolled: Previewed | null;
  /** What it still holds. */
  groups: Group[];
  hoards: Hoard[];
  traps: Trap[];
  /** What the party has beaten, taken or sprung there. */
  past: (Group | Hoard | Trap)[];
}

function byRoom<Placed extends { roomId: string | null }>(
  placed: Placed[],
): Map<string | null, Placed[]> {
  return groupBy(placed, ({ roomId }) => roomId);
}

export function rowsOf(
  site: Site,
  state: SiteState,
  stocking: Stocking,
  residents: readonly Fate[] = [],
): PreviewRow[] {
  const preview = byRoom(previewOf(site, state, stocking));
  const groups = byRoom(groupsOf(site, state));
  const hoards = byRoom(hoardsOf(site, state));
  const traps = byRoom(trapsOf(site, state));
  const leftOut = new Set(stocking.leftOut);

  function statusOf({ id }: Room): RoomStatus {
    if (preview.has(id)) return 'rolled';
    if (groups.has(id) || hoards.has(id)) return 'occupied';
    return leftOut.has(id) ? 'leftOut' : 'waiting';
  }

  const done = doneWith(state, residents);
  const isThere = ({ id }: { id: string }): boolean => !done.has(id);

  return site.roomsOn(stocking.levelId).map((room) => {
    const held = {
      groups: unreplaced(groups.get(room.id) ?? [], residents),
      hoards: hoards.get(room.id) ?? [],
      traps: traps.get(room.id) ?? [],
    };
    return {
      room,
      status: statusOf(room),
      rolled: preview.get(room.id)?.[0] ?? null,
      groups: held.groups.filter(isThere),
      hoards: held.hoards.filter(isThere),
      traps: held.traps.filter(isThere),
      past: [...held.groups, ...held.hoards, ...held.traps].filter((each) => !isThere(each)),
    };
  });
}

export function canRoll({ status, rolled }: PreviewRow): boolean {
  return status === 'waiting' || rolled?.isLocked === false;
}

/** Counts of rooms. */
export interface Tally {
  rolled: number;
  waiting: number;
  locked: number;
  monsters: number;
  hoards: number;
  traps: number;
  /** Rolled, and given dressing at most. */
  empty: number;
}

export function tallyOf(rows: readonly PreviewRow[]): Tally {
  const preview = rows.flatMap(({ rolled }) => rolled ?? []);
  const count = (test: (contents: Previewed) => unknown): number => preview.filter(test).length;
  return {
    rolled: preview.length,
    waiting: rows.filter(({ status }) => status === 'waiting').length,
    locked: count(({ isLocked }) => isLocked),
    monsters: count(({ group }) => group),
    hoards: count(({ hoard }) => hoard),
    traps: count(({ trap }) => trap),
    empty: count(({ group, hoard, trap }) => !group && !hoard && !trap),
  };
}
