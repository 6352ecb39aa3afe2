import type { SiteState } from '@/lib/engine/state/site';
import type { Site } from '../site';

/**
 * The gold pieces in a level's coffer, or below 0 what it owes. A deleted section's gains and
 * losses count here, and a deleted level's on the first, so that the site's total never changes.
 * They are not rewritten, and so go back if the deletion is undone.
 */
export function cofferOf(site: Site, levelId: string, { domain }: SiteState): number {
  const sectionIds = new Set(site.sections.map(({ id }) => id));
  const heirs = new Map(Object.entries(domain.heirs));
  function cofferFor(holderId: string): string | undefined {
    const heirId = heirs.get(holderId) ?? holderId;
    return (site.levels.find(({ id }) => id === heirId) ?? site.levels[0])?.id;
  }
  return Object.entries(domain.moved)
    .filter(([holderId]) => !sectionIds.has(holderId) && cofferFor(holderId) === levelId)
    .reduce((sum, [, gold]) => sum + gold, 0);
}
