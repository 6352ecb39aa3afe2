import type { Section } from '@/lib/prep/records/site';
import type { Site } from './site';

/** What a section goes by: its level's name, while it is the only one there. */
export function sectionName(site: Site, section: Section): string {
  const isAlone = site.sections.filter(({ levelId }) => levelId === section.levelId).length === 1;
  const level = site.levels.find(({ id }) => id === section.levelId);
  return isAlone && level ? level.name : section.name;
}
