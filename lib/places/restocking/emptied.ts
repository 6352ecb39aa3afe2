// The dialog and the command both choose their rooms here, so what is listed is what is rolled.
import { stateOfSite, type TableState } from '@/lib/engine/state/table-state';
import type { SiteState } from '@/lib/engine/state/site';
import type { Hoard } from '@/lib/prep/records/hoard';
import type { Room } from '@/lib/prep/records/room';
import type { Contents } from '@/lib/prep/records/stocking';
import type { Trap } from '@/lib/prep/records/trap';
import { hoardsOf, trapsOf } from '../contents';
import { hoardsTouched } from '../hoard-parts';
import { residentsOf } from '../roster';
import type { Site } from '../site';
import { postsOf } from './clearing';

/** What keeps a room from being rolled again. */
export type Hindrance = 'group' | 'hoard' | 'fight' | 'party';

export interface FilledRoom {
  room: Room;
  /** Null for an emptied room. */
  hindrance: Hindrance | null;
}

export function untakenHoardsIn(site: Site, state: SiteState, sectionId: string): Hoard[] {
  return hoardsOf(site, state).filter(
    ({ id, roomId }) =>
      site.room(roomId)?.sectionId === sectionId && !state.hoardsTaken.includes(id),
  );
}

export function trapsToReset(site: Site, state: SiteState, sectionId: string): Trap[] {
  return trapsOf(site, state).filter(
    ({ id, roomId, resets }) =>
      resets && site.room(roomId)?.sectionId === sectionId && state.trapsSpent.includes(id),
  );
}

/** The rooms of a section that have ever held a group or a hoard. No other is ever restocked. */
export function filledRoomsOf(site: Site, table: TableState, sectionId: string): FilledRoom[] {
  const state = stateOfSite(table, site.record.id);
  const residents = residentsOf(site, table);
  const filled = new Set([
    ...residents.flatMap(({ group }) => postsOf(site, group)).map(({ id }) => id),
    ...[...site.hoards, ...state.restocked].map(({ roomId }) => roomId),
  ]);
  const livedIn = new Set(
    residents
      .filter(({ isWipedOut }) => !isWipedOut)
      .flatMap(({ group, room }) => [room, ...postsOf(site, group)])
      .map((room) => room?.id),
  );
  const hoarded = new Set(untakenHoardsIn(site, state, sectionId).map(({ roomId }) => roomId));

  function hindranceIn({ id }: Room): Hindrance | null {
    if (livedIn.has(id)) return 'group';
    if (hoarded.has(id)) return 'hoard';
    if (table.fights.some(({ place }) => place?.roomId === id)) return 'fight';
    return state.partyRoomId === id ? 'party' : null;
  }

  return site
    .roomsIn(sectionId)
    .filter(({ id }) => filled.has(id))
    .map((room) => ({ room, hindrance: hindranceIn(room) }));
}

export function emptiedRoomsOf(site: Site, table: TableState, sectionId: string): Room[] {
  return filledRoomsOf(site, table, sectionId).flatMap(({ room, hindrance }) =>
    hindrance ? [] : room,
  );
}

export function latestRollIn({ restocked }: SiteState, roomId: string): Contents | undefined {
  return restocked.findLast((contents) => contents.roomId === roomId);
}

/** Nothing in it has been fought, driven off, taken or sprung, so the roll can be taken back. */
export function isUntouched(state: SiteState, { group, hoard, trap }: Contents): boolean {
  const now = state.groups.find(({ id }) => id === group?.id);
  return (
    !(now && (now.isDrivenOff || now.strength.length > 0)) &&
    !(hoard && hoardsTouched(state).includes(hoard.id)) &&
    !(trap && state.trapsSpent.includes(trap.id))
  );
}

/** The restocked rooms that would be emptied ones again if their rolls were taken back. */
export function rerollableRoomsOf(site: Site, table: TableState, sectionId: string): Room[] {
  const state = stateOfSite(table, site.record.id);
  const fighting = new Set(
    residentsOf(site, table).flatMap(({ group, fightId }) => (fightId ? group.id : [])),
  );
  const loose = site
    .roomsIn(sectionId)
    .flatMap(({ id }) => latestRollIn(state, id) ?? [])
    .filter((entry) => isUntouched(state, entry) && !(entry.group && fighting.has(entry.group.id)));
  // Each is judged alone, since a group that has wandered in may be one whose roll stands.
  return loose.flatMap((entry) => {
    const restocked = state.restocked.map((each) =>
      each === entry ? { ...each, group: null, hoard: null } : each,
    );
    const without = { ...table, sites: [{ ...state, restocked }] };
    return emptiedRoomsOf(site, without, sectionId).filter(({ id }) => id === entry.roomId);
  });
}
