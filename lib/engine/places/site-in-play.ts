import * as z from 'zod';
import { isRestocked } from '@/lib/places/contents';
import { residentsOf, type Resident } from '@/lib/places/roster';
import { findSite, roomTitle, type Site, type Way } from '@/lib/places/site';
import { LONGEST_WAY_ID } from '@/lib/places/way-id';
import { findRecord } from '@/lib/prep/records';
import type { Room } from '@/lib/prep/records/room';
import type { Section } from '@/lib/prep/records/site';
import type { Play } from '../play';
import { refuse } from '../refusal';
import { untouchedSection, type SectionState } from '../state/restocking';
import {
  fullStrength,
  untouchedGroup,
  untouchedSite,
  type GroupState,
  type SiteState,
  type Strength,
} from '../state/site';

function findOrAdd<Entry>(list: Entry[], isIt: (entry: Entry) => boolean, fresh: Entry): Entry {
  const found = list.find(isIt);
  if (found) return found;
  list.push(fresh);
  return fresh;
}

/** The site's document, to be changed. It is made by the first thing that happens there. */
export function openSite(play: Play, { record }: Site): SiteState {
  return findOrAdd(play.state.sites, ({ id }) => id === record.id, untouchedSite(record.id));
}

export function openGroup(play: Play, site: Site, groupId: string): GroupState {
  const { groups } = openSite(play, site);
  return findOrAdd(groups, ({ id }) => id === groupId, untouchedGroup(groupId));
}

export function openSection(play: Play, site: Site, sectionId: string): SectionState {
  const { sections } = openSite(play, site);
  return findOrAdd(sections, ({ id }) => id === sectionId, untouchedSection(sectionId));
}

export function openStrength({ strength }: GroupState, lineId: string): Strength {
  return findOrAdd(strength, (each) => each.lineId === lineId, fullStrength(lineId));
}

export function placeGroup(
  play: Play,
  site: Site,
  { group, post }: Resident,
  roomId: string,
): void {
  const state = openGroup(play, site, group.id);
  state.roomId = roomId;
  state.postRoomId = post.roomId;
}

export function sendToPost(group: GroupState): void {
  group.roomId = null;
  group.step = 0;
}

export function requireSite(play: Play, siteId: string): Site {
  return findSite(play.prep, siteId) ?? refuse('That site is no longer in the prep.');
}

export function requireRoom(play: Play, roomId: string): { site: Site; room: Room } {
  const site = findSite(play.prep, findRecord(play.prep, 'room', roomId)?.siteId ?? '');
  const room = site?.room(roomId);
  return site && room ? { site, room } : refuse('That room is no longer in the prep.');
}

export const wayIdSchema = z.string().max(LONGEST_WAY_ID);

export function requireWay(site: Site, room: Room, wayId: string): Way {
  const way = site.waysOf(room.id).find(({ id }) => id === wayId);
  return way ?? refuse(`${roomTitle(room)} no longer has that exit.`);
}

export function requireSection(play: Play, sectionId: string): { site: Site; section: Section } {
  const site = findSite(play.prep, findRecord(play.prep, 'section', sectionId)?.siteId ?? '');
  const section = site?.sections.find(({ id }) => id === sectionId);
  return site && section ? { site, section } : refuse('That section is no longer in the prep.');
}

export function requireGroup(play: Play, groupId: string): { site: Site; resident: Resident } {
  const siteId =
    findRecord(play.prep, 'group', groupId)?.siteId ??
    play.state.sites.find((state) => isRestocked(state, groupId))?.id;
  const site = findSite(play.prep, siteId ?? '');
  const resident = site && residentsOf(site, play.state).find(({ group }) => group.id === groupId);
  return site && resident ? { site, resident } : refuse('That group is no longer in the prep.');
}
