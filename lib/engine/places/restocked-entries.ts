// Keeps a site's document small, however many times its rooms are restocked.
import { linesOf } from '@/lib/places/hoard-parts';
import { postsOf } from '@/lib/places/restocking/clearing';
import { residentsOf } from '@/lib/places/roster';
import type { Site } from '@/lib/places/site';
import { worthOf } from '@/lib/prep/records/hoard';
import type { Contents } from '@/lib/prep/records/stocking';
import type { Play } from '../play';
import { openGroup, openSection, openSite } from './site-in-play';

export function nothingIn(roomId: string, working: string[] = []): Contents {
  return { roomId, group: null, hoard: null, trap: null, dressing: '', shortfall: 0, working };
}

/** Drops an entry with all that was known of it, except that treasure taken stays counted. */
export function forget(play: Play, site: Site, entry: Contents): void {
  const state = openSite(play, site);
  const { roomId, group, hoard, trap } = entry;
  const room = site.room(roomId);
  const lines = hoard
    ? linesOf(hoard, state).flatMap((each) => (each.isTaken ? each.line : []))
    : [];
  if (room && lines.length > 0) {
    openSection(play, site, room.sectionId).carriedOff += worthOf({ lines });
  }
  state.restocked = state.restocked.filter((other) => other !== entry);
  state.groups = state.groups.filter(({ id }) => id !== group?.id);
  state.hoardsTaken = state.hoardsTaken.filter((id) => id !== hoard?.id);
  state.hoardParts = state.hoardParts.filter(({ hoardId }) => hoardId !== hoard?.id);
  state.trapsSpent = state.trapsSpent.filter((id) => id !== trap?.id);
}

export function forgetDeletedRooms(play: Play, site: Site): void {
  const strays = openSite(play, site).restocked.filter(({ roomId }) => !site.room(roomId));
  for (const entry of strays) forget(play, site, entry);
}

/** Puts a roll in an emptied room. An earlier restock's trap stays if it is set, until a new one comes. */
export function moveIn(play: Play, site: Site, contents: Contents): void {
  const state = openSite(play, site);
  const { roomId } = contents;
  const earlier = state.restocked.filter((entry) => entry.roomId === roomId);
  const trap = earlier.find((each) => each.trap && !state.trapsSpent.includes(each.trap.id))?.trap;
  for (const entry of earlier) forget(play, site, entry);
  if (trap && !contents.trap) state.restocked.push({ ...nothingIn(roomId), trap });
  state.restocked.push(contents);
}

/** Those who fell in these rooms or were posted there are no longer worth a line in them. */
export function buryTheFallen(play: Play, site: Site, roomIds: ReadonlySet<string>): void {
  for (const { group, room, isWipedOut } of residentsOf(site, play.state)) {
    const wasHere = [room, ...postsOf(site, group)].some((each) => each && roomIds.has(each.id));
    if (isWipedOut && wasHere) openGroup(play, site, group.id).isReplaced = true;
  }
}
