// Whether a section is held or cleared, and when it falls due.
import { untouchedSection, type SectionState } from '@/lib/engine/state/restocking';
import type { SiteState } from '@/lib/engine/state/site';
import type { Group } from '@/lib/prep/records/group';
import type { Room } from '@/lib/prep/records/room';
import type { Section } from '@/lib/prep/records/site';
import { DAY_MINUTES } from '../clock';
import type { Resident } from '../roster';
import type { Site } from '../site';

export function stateOfSection({ sections }: SiteState, sectionId: string): SectionState {
  return sections.find(({ id }) => id === sectionId) ?? untouchedSection(sectionId);
}

/** Under either roster, so that nightfall neither clears a section nor empties a room. */
export function postsOf(site: Site, { roomId, second }: Group): Room[] {
  const otherId = site.record.secondRoster === '' ? null : second?.roomId;
  return [roomId, otherId].flatMap((id) => site.room(id) ?? []);
}

/** The living groups that are posted in a section, wherever they are now. */
export function holdersOf(site: Site, residents: Resident[], sectionId: string): Resident[] {
  return residents.filter(
    ({ group, isWipedOut }) =>
      !isWipedOut && postsOf(site, group).some((room) => room.sectionId === sectionId),
  );
}

/** By the campaign's clock. Null for a section that is not cleared. */
export function dueAt(state: SiteState, section: Section): number | null {
  const { clearedAt } = stateOfSection(state, section.id);
  return clearedAt === null ? null : clearedAt + section.restockDays * DAY_MINUTES;
}

/** Part of a day counts as one, so 0 means that it is due. Null if it is not cleared. */
export function daysUntilDue(state: SiteState, section: Section, minutes: number): number | null {
  const due = dueAt(state, section);
  return due === null ? null : Math.max(0, Math.ceil((due - minutes) / DAY_MINUTES));
}

export function sectionsDue(site: Site, state: SiteState, minutes: number): Section[] {
  return site.sections.filter((section) => daysUntilDue(state, section, minutes) === 0);
}
