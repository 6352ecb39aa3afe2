import type { Site } from '@/lib/places/site';

export { sectionName } from '@/lib/places/section-name';

/** A level's only section stays out of sight. */
export function hasSections(site: Site, levelId: string): boolean {
  return site.sectionsOn(levelId).length > 1;
}
