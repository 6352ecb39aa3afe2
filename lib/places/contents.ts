// What a site holds: the prep's groups, hoards and traps, and those that restocking has added.
import type { SiteState } from '@/lib/engine/state/site';
import type { Group } from '@/lib/prep/records/group';
import type { Hoard } from '@/lib/prep/records/hoard';
import type { Trap } from '@/lib/prep/records/trap';
import type { Site } from './site';

type Restocked = Pick<SiteState, 'restocked'>;

/** What restocking put in a room goes with the room. */
function restockedIn(site: Site, { restocked }: Restocked): Restocked['restocked'] {
  return restocked.filter(({ roomId }) => site.room(roomId));
}

export function groupsOf(site: Site, state: Restocked): Group[] {
  return [...site.groups, ...restockedIn(site, state).flatMap(({ group }) => group ?? [])];
}

/** The taken ones too. */
export function hoardsOf(site: Site, state: Restocked): Hoard[] {
  return [...site.hoards, ...restockedIn(site, state).flatMap(({ hoard }) => hoard ?? [])];
}

export function trapsOf(site: Site, state: Restocked): Trap[] {
  return [...site.traps, ...restockedIn(site, state).flatMap(({ trap }) => trap ?? [])];
}

/** It is table state, so a prep edit cannot change it. */
export function isRestocked({ restocked }: Restocked, id: string): boolean {
  return restocked.some(({ group, hoard, trap }) => [group?.id, hoard?.id, trap?.id].includes(id));
}

/** Those that are neither sprung nor disarmed. */
export function liveTrapsIn(site: Site, state: SiteState, roomId: string): Trap[] {
  return trapsOf(site, state).filter(
    (trap) => trap.roomId === roomId && !state.trapsSpent.includes(trap.id),
  );
}

/** Of every site, for what meets a group without knowing where it lives. */
export function restockedGroups(sites: readonly Restocked[]): Group[] {
  return sites.flatMap(({ restocked }) => restocked.flatMap(({ group }) => group ?? []));
}
