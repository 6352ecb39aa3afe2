import * as z from 'zod';
import { dueAt, holdersOf, stateOfSection } from '@/lib/places/restocking/clearing';
import { untakenHoardsIn } from '@/lib/places/restocking/emptied';
import { residentsOf } from '@/lib/places/roster';
import { sectionName } from '@/lib/places/section-name';
import type { Site } from '@/lib/places/site';
import { findRecord } from '@/lib/prep/records';
import { idSchema } from '@/lib/prep/records/fields';
import type { Section } from '@/lib/prep/records/site';
import { defineCommand } from '../command';
import { say } from '../events';
import { tell, type Play } from '../play';
import { refuse } from '../refusal';
import { stateOfSite } from '../state/table-state';
import { counted, listOf } from '../words';
import { watchingAssets } from './domain/follow-groups';
import { openGroup, openSection, requireSection } from './site-in-play';

function isCleared(play: Play, site: Site, { id }: Section): boolean {
  return stateOfSection(stateOfSite(play.state, site.record.id), id).clearedAt !== null;
}

function markCleared(play: Play, site: Site, section: Section): void {
  openSection(play, site, section.id).clearedAt = play.state.clock.minutes;
  const days = counted(section.restockDays, 'day');
  tell(play, say`Cleared: ${sectionName(site, section)}, due for restocking in ${days}`);
}

function markHeld(play: Play, site: Site, section: Section): void {
  Object.assign(openSection(play, site, section.id), { clearedAt: null, drivenOff: [] });
  tell(play, say`No longer cleared: ${sectionName(site, section)}`);
}

/**
 * Wraps whatever may wipe out a group or bring one back. A section with no monster table has
 * nothing to restock from, so only the GM's word clears it.
 */
export function watchingSections(play: Play, site: Site, change: () => void): void {
  function countHolders(): number[] {
    const residents = residentsOf(site, play.state);
    return site.sections.map(({ id }) => holdersOf(site, residents, id).length);
  }
  const countsBefore = countHolders();
  watchingAssets(play, site, change);
  const countsAfter = countHolders();
  site.sections.forEach((section, place) => {
    const [before, after] = [countsBefore[place] ?? 0, countsAfter[place] ?? 0];
    if (isCleared(play, site, section)) {
      if (after > before) markHeld(play, site, section);
    } else if (before > 0 && after === 0) {
      const monsters = findRecord(play.prep, 'randomTable', section.monstersId ?? '');
      if (monsters) markCleared(play, site, section);
    }
  });
}

/** Tells of each section whose day has come since the clock stood at `from`. */
export function tellOfSectionsDue(play: Play, site: Site, from: number): void {
  const state = stateOfSite(play.state, site.record.id);
  const titles = site.sections.flatMap((section) => {
    const due = dueAt(state, section);
    const hasCome = due !== null && from < due && due <= play.state.clock.minutes;
    return hasCome ? sectionName(site, section) : [];
  });
  if (titles.length === 0) return;
  tell(play, say`Due for restocking in ${site.record.name}: ${listOf(titles)}`);
}

function clearByHand(play: Play, site: Site, section: Section): void {
  const holders = holdersOf(site, residentsOf(site, play.state), section.id);
  const fighter = holders.find(({ fightId }) => fightId !== null);
  if (fighter) refuse(`${fighter.group.name} is in a fight. End that first.`);

  markCleared(play, site, section);
  for (const { group } of holders) openGroup(play, site, group.id).isDrivenOff = true;
  openSection(play, site, section.id).drivenOff = holders.map(({ group }) => group.id);
  if (holders.length > 0) {
    tell(play, say`Driven off: ${holders.map(({ group }) => group.name).join(', ')}`);
  }
  const hoards = untakenHoardsIn(site, stateOfSite(play.state, site.record.id), section.id);
  if (hoards.length > 0) tell(play, say`Still lying there: ${counted(hoards.length, 'hoard')}`);
}

function unclearByHand(play: Play, site: Site, section: Section): void {
  const { drivenOff } = openSection(play, site, section.id);
  for (const { group } of residentsOf(site, play.state)) {
    if (drivenOff.includes(group.id)) openGroup(play, site, group.id).isDrivenOff = false;
  }
  markHeld(play, site, section);
}

export const clearSection = defineCommand({
  schema: z.object({
    type: z.literal('section.clear'),
    sectionId: idSchema,
    isCleared: z.boolean().default(true),
  }),
  run(play, command) {
    const { site, section } = requireSection(play, command.sectionId);
    const title = sectionName(site, section);
    if (isCleared(play, site, section) === command.isCleared) {
      refuse(command.isCleared ? `${title} is cleared already.` : `${title} is not cleared.`);
    }
    // A group with two posts may have been the last in another section too.
    watchingSections(play, site, () =>
      command.isCleared ? clearByHand(play, site, section) : unclearByHand(play, site, section),
    );
    return `marking ${title} ${command.isCleared ? 'cleared' : 'not cleared'}`;
  },
});
