import type { SiteState } from '@/lib/engine/state/site';
import type { Level, Section } from '@/lib/prep/records/site';
import type { Contents } from '@/lib/prep/records/stocking';
import type { Site } from '../site';
import { budgetOf } from '../stocking/budget';
import { hoardsIn, previewOf, stockingOf } from '../stocking/preview/preview';

/** A preview has had its part of the budget, and may be accepted after a restock or a turn. */
export function previewedOn(site: Site, state: SiteState, level: Level): Contents[] {
  const stocking = stockingOf(site, level);
  return stocking ? previewOf(site, state, stocking) : [];
}

/** What is left of a section's budget, or of its level's if another section has overspent. */
export function goldLeftFor(site: Site, state: SiteState, section: Section): number {
  const level = site.levels.find(({ id }) => id === section.levelId);
  if (!level) return 0;
  const budget = budgetOf(site, level, state, hoardsIn(previewedOn(site, state, level)));
  const own = budget.sections.find((each) => each.section.id === section.id);
  return Math.min(own?.left ?? 0, budget.left);
}
