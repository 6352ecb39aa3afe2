// The dialog and the command both choose their rooms here, so what is listed is what is rolled.
import { stateOfSite, type TableState } from '@/lib/engine/state/table-state';
import type { SiteState } from '@/lib/engine/state/site';
import type { Hoard } from '@/lib/prep/records/hoard';
import type { Room } from '@/lib/prep/records/room';
import type { Section } from '@/lib/prep/records/site';
import type { Contents } from '@/lib/prep/records/stocking';
import type { Trap } from '@/lib/prep/records/trap';
import { hoardsOf, trapsOf } from '../contents';
import { residentsOf } from '../roster';
import type { Site } from '../site';
import { budgetOf } from '../stocking/budget';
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

/** What is left of a section's budget, or of its level's if another section has overspent. */
export function goldLeftFor(site: Site, state: SiteState, section: Section): number {
  const level = site.levels.find(({ id }) => id === section.levelId);
  if (!level) return 0;
  const budget = budgetOf(site, level, state);
  const own = budget.sections.find((each) => each.section.id === section.id);
  return Math.min(own?.left ?? 0, budget.left);
}

export function latestRollIn({ restocked }: SiteState, roomId: string): Contents | undefined {
  return restocked.findLast((contents) => contents.roomId === roomId);
}

/** Nothing in it has been fought, driven off, taken or sprung, so the roll can be taken back. */
export function isUntouched(state: SiteState, { group, hoard, trap }: Contents): boolean {
  const now = state.groups.find(({ id }) => id === group?.id);
  return (
    !(now && (now.isDrivenOff || now.strength.length > 0)) &&
    !(hoard && state.hoardsTaken.includes(hoard.id)) &&
    !(trap && state.trapsSpent.includes(trap.id))
  );
}
