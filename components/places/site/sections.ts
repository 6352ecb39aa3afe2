import type { Site } from '@/lib/places/site';
import type { Room } from '@/lib/prep/records/room';
import type { Section } from '@/lib/prep/records/site';

export { sectionName } from '@/lib/places/section-name';

export function sectionsOn(site: Site, levelId: string): Section[] {
  return site.sections.filter((section) => section.levelId === levelId);
}

/** A level's only section stays out of sight. */
export function hasSections(site: Site, levelId: string): boolean {
  return sectionsOn(site, levelId).length > 1;
}

/** Rooms by their level or section, in the order that they came. */
export function inRuns<Home>(
  rooms: readonly Room[],
  homeOf: (room: Room) => Home,
): Map<Home, Room[]> {
  const runs = new Map<Home, Room[]>();
  for (const room of rooms) {
    const run = runs.get(homeOf(room));
    if (run) run.push(room);
    else runs.set(homeOf(room), [room]);
  }
  return runs;
}
